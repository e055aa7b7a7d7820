using System;

namespace Scarp
{
    /// <summary>A shape to edit with, or to ask about. An edit takes the pixels whose middles are inside it.</summary>
    public readonly struct Stencil
    {
        private Stencil(ReadOnlyMemory<Vec2> points, double radius = 0, Picture? image = null) =>
            (Points, Radius, Image) = (points, radius, image);

        public ReadOnlyMemory<Vec2> Points { get; }
        public double Radius { get; }
        public Picture? Image { get; }

        public static Stencil Circle(Vec2 center, double radius) => new(new[] { center }, radius);

        public static Stencil Capsule(Vec2 from, Vec2 to, double radius) => new(new[] { from, to }, radius);

        /// <summary>Of 3 to 4,096 corners. It need not be convex.</summary>
        public static Stencil Polygon(ReadOnlyMemory<Vec2> corners) => new(corners);

        public static Stencil Box(Vec2 center, Vec2 size)
        {
            var ((left, top), (right, bottom)) = (center - size * 0.5, center + size * 0.5);
            return new(new Vec2[] { (left, top), (right, top), (right, bottom), (left, bottom) });
        }

        /// <summary>The pixels with an alpha above 127, from their top left corner.</summary>
        public static Stencil Mask(Picture image, Vec2 corner) => new(new[] { corner }, 0, image);
    }

    /// <summary>Red, green, blue, and alpha that is not premultiplied, row by row.</summary>
    public sealed class Picture
    {
        public Picture(ReadOnlyMemory<byte> rgba, int width, int height)
        {
            if (width < 0 || height < 0 || rgba.Length % 4 != 0 || rgba.Length / 4 != (long)width * height)
            {
                throw new ArgumentException("A picture needs 4 bytes for each pixel.", nameof(rgba));
            }
            (Rgba, Width, Height) = (rgba, width, height);
        }

        public ReadOnlyMemory<byte> Rgba { get; }
        public int Width { get; }
        public int Height { get; }
    }

    /// <summary>Which pixels under a stencil new ground may take: all, only ground, or only air.</summary>
    public enum BuildRule
    {
        Anywhere,
        Over,
        Behind,
    }

    public enum OneWayRule
    {
        Solid,
        Ignored,

        /// <summary>It stops what comes down on it, and is air to all else.</summary>
        FromAbove,
    }

    /// <summary>Which ground a query looks at. By default, all that is solid.</summary>
    public struct GroundFilter
    {
        public OneWayRule OneWay { get; set; }

        /// <summary>These may be scenery. Empty for all solid layers.</summary>
        public ReadOnlyMemory<int> Layers { get; set; }
        public int IgnoredCategories { get; set; }
    }
}
