// These are laid out as the structs of <scarp/scarp.h> are, so they cross without being converted.

using System;

namespace Scarp
{
    /// <summary>Pixels, with y down.</summary>
    public readonly struct Vec2
    {
        public Vec2(double x, double y) => (X, Y) = (x, y);

        public double X { get; }
        public double Y { get; }

        public static implicit operator Vec2((double X, double Y) pair) => new(pair.X, pair.Y);
        public static Vec2 operator +(Vec2 a, Vec2 b) => new(a.X + b.X, a.Y + b.Y);
        public static Vec2 operator -(Vec2 a, Vec2 b) => new(a.X - b.X, a.Y - b.Y);
        public static Vec2 operator *(Vec2 a, double factor) => new(a.X * factor, a.Y * factor);

        public void Deconstruct(out double x, out double y) => (x, y) = (X, Y);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>Whole pixels.</summary>
    public readonly struct Area
    {
        public Area(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }
    }

    /// <summary>What some ground is made of: places in the level's Layers and Materials.</summary>
    public readonly struct Substance
    {
        public Substance(int layer, int material) => (Layer, Material) = (layer, material);

        public int Layer { get; }
        public int Material { get; }
    }

    public readonly struct Hit
    {
        public Vec2 Point { get; }
        public Vec2 Normal { get; }

        /// <summary>Of the way.</summary>
        public double Fraction { get; }
        public Substance Substance { get; }
    }

    public readonly struct GroundPoint
    {
        private readonly int _size;

        internal GroundPoint(int size) : this() => _size = size;

        public Substance Substance { get; }
        public Vec2 Point { get; }
        public Vec2 Normal { get; }
        public double Distance { get; }
    }

    /// <summary>An edge, with the ground on its right as seen on the screen, or a convex polygon.</summary>
    public unsafe struct Shape
    {
        private fixed double _coordinates[16];

        /// <summary>An edge's ghost vertices.</summary>
        public Vec2 Before { get; }
        public Vec2 After { get; }
        public Substance Substance { get; }

        /// <summary>2 points for an edge, and 3 to 8 for a polygon.</summary>
        public int Count { get; }

        public readonly Vec2 this[int index] => index >= 0 && index < Count
            ? new Vec2(_coordinates[2 * index], _coordinates[2 * index + 1])
            : throw new ArgumentOutOfRangeException(nameof(index));

        public readonly Vec2[] ToArray()
        {
            var points = new Vec2[Count];
            for (int i = 0; i < points.Length; i++)
            {
                points[i] = this[i];
            }
            return points;
        }
    }
}
