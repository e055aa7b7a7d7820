using System;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    public sealed unsafe partial class Terrain
    {
        /// <summary>Null for air.</summary>
        public Substance? At(Vec2 point) => Check(scarp_at(_handle, point.X, point.Y, out var found)) ? found : null;

        /// <summary>Null unless the layer has a tile or a terrain there.</summary>
        public Cell? CellAt(Vec2 point, int layer)
        {
            var cell = Sized<Native.Cell>();
            return Check(scarp_cell_at(_handle, point.X, point.Y, layer, ref cell)) ? Kept(new Cell(cell)) : null;
        }

        /// <summary>The first solid pixel between two points.</summary>
        public Hit? Raycast(Vec2 from, Vec2 to) =>
            Check(scarp_raycast(_handle, from.X, from.Y, to.X, to.Y, out var hit)) ? hit : null;

        /// <summary>Of some ground that the stencil reaches into.</summary>
        public Substance? Overlap(Stencil stencil, GroundFilter filter = default)
        {
            using var shape = new PinnedStencil(stencil);
            using var ground = new PinnedFilter(filter);
            return Check(scarp_overlap(_handle, shape.Value, ground.Value, out var found)) ? found : null;
        }

        /// <summary>Where a stencil first touches the ground as it is moved.</summary>
        public Hit? Sweep(Stencil stencil, Vec2 move, GroundFilter filter = default)
        {
            using var shape = new PinnedStencil(stencil);
            using var ground = new PinnedFilter(filter);
            return Check(scarp_sweep(_handle, shape.Value, move.X, move.Y, ground.Value, out var hit)) ? hit : null;
        }

        public GroundPoint? Nearest(Vec2 point, double reach, GroundFilter filter = default)
        {
            using var ground = new PinnedFilter(filter);
            var found = new GroundPoint(sizeof(GroundPoint));
            return Check(scarp_nearest(_handle, point.X, point.Y, reach, ground.Value, ref found)) ? found : null;
        }

        /// <summary>The shortest move, of at most so many pixels, that takes a stencil out of the ground.</summary>
        public Vec2? FreeSpot(Stencil stencil, int reach, GroundFilter filter = default)
        {
            using var shape = new PinnedStencil(stencil);
            using var ground = new PinnedFilter(filter);
            return Check(scarp_free_spot(_handle, shape.Value, reach, ground.Value, out var move)) ? move : null;
        }

        /// <summary>Writes, for each material, the pixels that a stencil reaches into.</summary>
        public void CountMaterials(Stencil stencil, Span<long> counts, GroundFilter filter = default)
        {
            using var shape = new PinnedStencil(stencil);
            using var ground = new PinnedFilter(filter);
            fixed (long* start = counts)
            {
                Check(scarp_count_materials(_handle, shape.Value, ground.Value, start, (nuint)counts.Length));
            }
        }

        /// <summary>Writes each pixel's material, row by row, or -1 for air.</summary>
        public void ReadMaterials(Area area, Span<short> materials, GroundFilter filter = default)
        {
            using var ground = new PinnedFilter(filter);
            fixed (short* start = materials)
            {
                Check(scarp_read_materials(_handle, area, ground.Value, start, (nuint)materials.Length));
            }
        }

        /// <summary>Across and then up or down. Add gravity to every move, so that it keeps to slopes.</summary>
        public void Move(Mover mover, Vec2 by)
        {
            using var shape = new PinnedStencil(mover.Shape);
            using var ground = new PinnedFilter(mover.Filter);
            Check(scarp_move(_handle, ref mover.State, shape.Value, by.X, by.Y, ground.Value));
        }

        /// <summary>Where one of the level's objects is, once it has followed its path for so long.</summary>
        public Vec2 CenterAt(int objectIndex, double seconds)
        {
            Check(scarp_center_at(_handle, objectIndex, seconds, out var center));
            return center;
        }

        /// <summary>Where to draw the water's surface, with the level's waves. Null if it has no water.</summary>
        public double? WaterSurfaceAt(double x, double seconds) =>
            Check(scarp_water_surface_at(_handle, x, seconds, out double y)) ? y : null;

        /// <summary>So many pixels along one of the level's paths.</summary>
        public Vec2 PointAt(int path, double distance)
        {
            Check(scarp_point_at(_handle, path, distance, out var point));
            return point;
        }
    }
}
