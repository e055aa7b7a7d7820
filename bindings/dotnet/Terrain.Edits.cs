// Each edit returns whether anything changed.

using System;
using System.Runtime.InteropServices;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    public sealed unsafe partial class Terrain
    {
        /// <summary>A crater in every destructible layer, which obeys hardness.</summary>
        public bool Carve(Vec2 center, double radius) => Check(scarp_carve(_handle, center.X, center.Y, radius));

        /// <summary>Adds a circle of ground. <see cref="Level.Substance"/> finds one by its ids.</summary>
        public bool Fill(Vec2 center, double radius, Substance substance) =>
            Check(scarp_fill(_handle, center.X, center.Y, radius, substance.Layer, substance.Material));

        /// <summary>As <see cref="Carve"/>, with any shape.</summary>
        /// <param name="stencil">What to take.</param>
        /// <param name="scorch">Pixels of the rim to darken, up to 32.</param>
        /// <param name="ignoreHardness">Takes all of the stencil, however hard the ground is.</param>
        /// <param name="layer">Only this one and its art, destructible or not.</param>
        /// <param name="taken">If it is not empty, it gets the pixels that each material has lost.</param>
        public bool Dig(Stencil stencil, double scorch = 0, bool ignoreHardness = false, int? layer = null,
                        Span<long> taken = default)
        {
            if (!taken.IsEmpty && taken.Length < Level.Materials.Count)
            {
                throw new ArgumentException("It needs room for each material.", nameof(taken));
            }
            var options = Sized<DigOptions>();
            (options.Scorch, options.IgnoreHardness) = (scorch, ignoreHardness ? 1 : 0);
            (options.OnlyLayer, options.Layer) = (layer.HasValue ? 1 : 0, layer ?? 0);
            var result = Sized<EditResult>();
            using var pinned = new PinnedStencil(stencil);
            bool changed = Check(scarp_dig(_handle, pinned.Value, options, taken.IsEmpty ? null : &result));
            new ReadOnlySpan<long>(result.Taken, result.MaterialCount).CopyTo(taken);
            return Kept(changed);
        }

        /// <summary>As <see cref="Fill"/>, with any shape.</summary>
        public bool Build(Stencil stencil, Substance substance, BuildRule rule = BuildRule.Anywhere)
        {
            using var pinned = new PinnedStencil(stencil);
            return Check(scarp_build(_handle, pinned.Value, substance.Layer, substance.Material, rule, null));
        }

        /// <summary>Builds a picture's opaque pixels in their own colours.</summary>
        public bool Stamp(Picture picture, Vec2 corner, Substance substance, BuildRule rule = BuildRule.Anywhere)
        {
            using var pinned = new PinnedStencil(Stencil.Mask(picture, corner));
            return Check(scarp_stamp(_handle, pinned.Value, substance.Layer, substance.Material, rule, null));
        }

        /// <summary>Colours the ground with 0xrrggbb. Softness is how much of a radius fades out.</summary>
        public bool Paint(Stencil stencil, uint color, double opacity = 1, double softness = 0, int? layer = null)
        {
            using var pinned = new PinnedStencil(stencil);
            return Check(scarp_paint(_handle, pinned.Value, color, opacity, softness, layer ?? -1));
        }

        /// <summary>Sets the cell of a tile layer at a point, or with null empties it.</summary>
        public bool SetCell(Vec2 point, Substance substance, Cell? cell)
        {
            var raw = Sized<Native.Cell>();
            try
            {
                if (cell != null)
                {
                    raw.Terrain = Marshal.StringToCoTaskMemUTF8(cell.Terrain);
                    raw.Tileset = Marshal.StringToCoTaskMemUTF8(cell.Tileset);
                    (raw.Tile, raw.FlipDiagonal) = (cell.Tile, cell.FlipDiagonal ? 1 : 0);
                    (raw.FlipX, raw.FlipY) = (cell.FlipX ? 1 : 0, cell.FlipY ? 1 : 0);
                }
                return Check(scarp_set_cell(_handle, point.X, point.Y, substance.Layer, raw, substance.Material));
            }
            finally
            {
                Marshal.FreeCoTaskMem(raw.Terrain);
                Marshal.FreeCoTaskMem(raw.Tileset);
            }
        }

        /// <summary>Takes out all that has lost its hold since the last call. All players must make this edit.</summary>
        public LoosePiece[] TakeLoosePieces()
        {
            Check(scarp_take_loose_pieces(_handle, out IntPtr* pieces, out int count));
            return LoosePiece.Adopt(pieces, count, _handle);
        }
    }
}
