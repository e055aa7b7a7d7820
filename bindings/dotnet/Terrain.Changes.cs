// The spans are over managed arrays that the terrain uses again, so these make no garbage. Each is overwritten by the
// next call of the method that gave it.

using System;
using System.Runtime.InteropServices;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>How to bring a physics engine's shapes up to date. An id is never used again.</summary>
    public ref struct ShapeUpdate
    {
        public ReadOnlySpan<long> Removed { get; internal set; }

        /// <summary>The added shapes, and after them the edges that have stayed but for their ghost vertices.</summary>
        public ReadOnlySpan<Shape> Shapes { get; internal set; }
        public ReadOnlySpan<long> Ids { get; internal set; }
        public ReadOnlySpan<bool> OneWay { get; internal set; }
        public int AddedCount { get; internal set; }
    }

    public sealed unsafe partial class Terrain
    {
        private long[]? _removed, _ids;
        private Shape[]? _updatedShapes, _chunkShapes;
        private byte[]? _updatedOneWay, _chunkOneWay;
        private int[]? _chunks, _uprooted;
        private Area[]? _areas;

        /// <summary>The shapes that have come and gone since the last call. At the first, all are added.</summary>
        public ShapeUpdate TakeShapeUpdate()
        {
            var update = Sized<Native.ShapeUpdate>();
            Check(scarp_take_shape_update(_handle, ref update));
            int count = update.AddedCount + update.ReghostedCount;
            return new ShapeUpdate
            {
                Removed = CopyTo(ref _removed, update.Removed, update.RemovedCount),
                Shapes = CopyTo(ref _updatedShapes, update.Shapes, count),
                Ids = CopyTo(ref _ids, update.Ids, count),
                OneWay = MemoryMarshal.Cast<byte, bool>(CopyTo(ref _updatedOneWay, update.OneWay, count)),
                AddedCount = update.AddedCount,
            };
        }

        /// <summary>The chunks whose shapes have changed since the last call. At the first, all that have any.</summary>
        public ReadOnlySpan<int> TakeChangedChunks()
        {
            Check(scarp_take_changed_chunks(_handle, out int* chunks, out int count));
            return CopyTo(ref _chunks, chunks, count);
        }

        /// <summary>As of the last <see cref="TakeChangedChunks"/>.</summary>
        public ReadOnlySpan<Shape> ShapesOf(int chunk)
        {
            Check(scarp_shapes_of(_handle, chunk, out Shape* shapes, out int count));
            return CopyTo(ref _chunkShapes, shapes, count);
        }

        /// <summary>For each of those shapes, whether it only stops what comes down on it.</summary>
        public ReadOnlySpan<bool> OneWayOf(int chunk)
        {
            Check(scarp_one_way_of(_handle, chunk, out byte* flags, out int count));
            return MemoryMarshal.Cast<byte, bool>(CopyTo(ref _chunkOneWay, flags, count));
        }

        /// <summary>The edges among those shapes, joined, as for Unity's EdgeCollider2D.</summary>
        public Chain[] ChainsOf(int chunk)
        {
            Check(scarp_chains_of(_handle, chunk, out int count));
            return Kept(Each(count, index => new Chain(_handle, index)));
        }

        /// <summary>Rectangles outside which the picture is as it was at the last call.</summary>
        public ReadOnlySpan<Area> TakeChangedPixels()
        {
            Check(scarp_take_changed_pixels(_handle, out Area* areas, out int count));
            return CopyTo(ref _areas, areas, count);
        }

        /// <summary>The places of the level's rooted objects that have no ground, and should not show.</summary>
        public ReadOnlySpan<int> Uprooted()
        {
            Check(scarp_uprooted(_handle, out int* objects, out int count));
            return CopyTo(ref _uprooted, objects, count);
        }

        /// <summary>Writes 4 bytes a pixel, of one layer or else of all that are visible.</summary>
        public void ReadPixels(Area area, Span<byte> rgba, int? layer = null)
        {
            fixed (byte* start = rgba)
            {
                Check(scarp_read_pixels(_handle, area, layer ?? -1, start, (nuint)rgba.Length));
            }
        }

        /// <summary>Sets the clock of animated tiles.</summary>
        public void SetTime(double seconds) => Check(scarp_set_time(_handle, seconds));

        private ReadOnlySpan<T> CopyTo<T>(ref T[]? buffer, T* items, int count) where T : unmanaged
        {
            if (buffer == null || buffer.Length < count)
            {
                buffer = new T[count + count / 2];
            }
            new ReadOnlySpan<T>(items, count).CopyTo(buffer);
            return Kept(buffer).AsSpan(0, count);
        }
    }
}
