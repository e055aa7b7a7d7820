using System.Collections.Generic;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>Edges of one substance, end to end. A loop does not repeat its first point.</summary>
    public sealed class Chain
    {
        internal unsafe Chain(Native.TerrainHandle terrain, int index)
        {
            var raw = Sized<Native.Chain>();
            Check(scarp_get_chain(terrain, index, ref raw));
            Points = ArrayAt(raw.Points, raw.PointCount);
            (Loop, OneWay, Substance) = (raw.Loop != 0, raw.OneWay != 0, raw.Substance);
            (Before, After) = (raw.Before, raw.After);
        }

        public IReadOnlyList<Vec2> Points { get; }
        public bool Loop { get; }
        public bool OneWay { get; }
        public Substance Substance { get; }

        /// <summary>Ghost vertices, unless it is a loop.</summary>
        public Vec2 Before { get; }
        public Vec2 After { get; }
    }
}
