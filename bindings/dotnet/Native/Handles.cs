using System;
using System.Buffers;
using Microsoft.Win32.SafeHandles;

namespace Scarp.Native
{
    internal sealed class TerrainHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public TerrainHandle() : base(ownsHandle: true)
        {
        }

        protected override bool ReleaseHandle()
        {
            Calls.scarp_free(handle);
            return true;
        }
    }

    internal sealed class PieceHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public PieceHandle(IntPtr piece) : base(ownsHandle: true) => SetHandle(piece);

        protected override bool ReleaseHandle()
        {
            Calls.scarp_free_piece(handle);
            return true;
        }
    }

    internal readonly unsafe ref struct PinnedStencil
    {
        public readonly Stencil Value;
        private readonly MemoryHandle _points, _rgba;

        public PinnedStencil(Scarp.Stencil stencil)
        {
            _points = stencil.Points.Pin();
            _rgba = stencil.Image?.Rgba.Pin() ?? default;
            Value = Calls.Sized<Stencil>();
            Value.Points = (Vec2*)_points.Pointer;
            Value.Rgba = (byte*)_rgba.Pointer;
            (Value.PointCount, Value.Radius) = (stencil.Points.Length, stencil.Radius);
            (Value.Width, Value.Height) = (stencil.Image?.Width ?? 0, stencil.Image?.Height ?? 0);
        }

        public void Dispose()
        {
            _points.Dispose();
            _rgba.Dispose();
        }
    }

    internal readonly unsafe ref struct PinnedFilter
    {
        public readonly Filter Value;
        private readonly MemoryHandle _layers;

        public PinnedFilter(GroundFilter filter)
        {
            _layers = filter.Layers.Pin();
            Value = Calls.Sized<Filter>();
            Value.Layers = (int*)_layers.Pointer;
            (Value.OneWay, Value.LayerCount) = ((int)filter.OneWay, filter.Layers.Length);
            Value.IgnoredCategories = (uint)filter.IgnoredCategories;
        }

        public void Dispose() => _layers.Dispose();
    }
}
