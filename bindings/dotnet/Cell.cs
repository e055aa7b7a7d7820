using System.Collections.Generic;
using System.Linq;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>An auto-tile, or else a tile of a tileset. An id is "" for none.</summary>
    public sealed class Cell
    {
        public Cell()
        {
        }

        internal unsafe Cell(in Native.Cell raw)
        {
            (Terrain, Tileset, Tile) = (Text(raw.Terrain), Text(raw.Tileset), raw.Tile);
            (FlipX, FlipY, FlipDiagonal) = (raw.FlipX != 0, raw.FlipY != 0, raw.FlipDiagonal != 0);
            (OneWay, IsHazard, IsLadder) = (raw.OneWay != 0, raw.IsHazard != 0, raw.IsLadder != 0);
            Properties = ArrayAt(raw.Properties, raw.PropertyCount)
                .ToDictionary(property => Text(property.Name), property => Text(property.Value));
        }

        public string Terrain { get; set; } = "";
        public string Tileset { get; set; } = "";
        public int Tile { get; set; }
        public bool FlipX { get; set; }
        public bool FlipY { get; set; }
        public bool FlipDiagonal { get; set; }
        public bool OneWay { get; }
        public bool IsHazard { get; }
        public bool IsLadder { get; }
        public IReadOnlyDictionary<string, string> Properties { get; } = new Dictionary<string, string>();
    }
}
