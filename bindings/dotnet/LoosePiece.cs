using System;
using System.Collections.Generic;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>Ground that has come loose, in pixels of its own. It needs no terrain.</summary>
    public sealed unsafe class LoosePiece : IDisposable
    {
        private readonly PieceHandle _handle;

        private LoosePiece(PieceHandle handle)
        {
            _handle = handle;
            var info = Sized<PieceInfo>();
            Check(scarp_get_piece(handle, ref info));
            (Corner, Layer, Pixels) = (info.Corner, info.Layer, info.PixelCount);
            (Mass, CenterOfMass, Inertia) = (info.Mass, info.CenterOfMass, info.Inertia);
            Art = PictureAt(info.Rgba, info.Width, info.Height);
            Shapes = ArrayAt(info.Shapes, info.ShapeCount);
            GC.KeepAlive(handle);
        }

        /// <summary>Where its 0, 0 was, in the level or in the piece that it broke off.</summary>
        public Vec2 Corner { get; }
        public int Layer { get; }
        public Picture Art { get; }

        /// <summary>Under 24 is a speck, which the editor turns to dust.</summary>
        public int Pixels { get; }

        /// <summary>Convex polygons. There are none if it would need more than 256.</summary>
        public IReadOnlyList<Shape> Shapes { get; }

        /// <summary>Kilograms.</summary>
        public double Mass { get; }
        public Vec2 CenterOfMass { get; }

        /// <summary>kg·m², about its centre of mass.</summary>
        public double Inertia { get; }

        /// <summary>What a blast leaves of it, which may be nothing. Null if the blast takes nothing.</summary>
        public LoosePiece[]? Carved(Vec2 center, double radius, double scorch = 0) =>
            Check(scarp_carve_piece(_handle, center.X, center.Y, radius, scorch, out var pieces, out int count))
                ? Adopt(pieces, count, _handle)
                : null;

        public void Dispose() => _handle.Dispose();

        internal static LoosePiece[] Adopt(IntPtr* pieces, int count, object listOwner)
        {
            IntPtr[] pointers = ArrayAt(pieces, count);
            GC.KeepAlive(listOwner);
            return Array.ConvertAll(pointers, pointer => new LoosePiece(new PieceHandle(pointer)));
        }
    }
}
