// In Unity, put libscarp.so in Assets/Plugins and give each chunk's edges to EdgeCollider2D components.
// There is no engine here, so the ball just falls to the highest edge below it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

static class Drop {
    [StructLayout(LayoutKind.Sequential)]
    struct Vec2 { public double X, Y; }

    [StructLayout(LayoutKind.Sequential)]
    struct Shape {
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 8)] public Vec2[] Points;
        public Vec2 Before, After;
        public int Layer, Material, Count;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct Info {
        public double PixelsPerMeter;
        public Vec2 Gravity;
        public int Width, Height, WaterLine, MaterialCount, LayerCount, ObjectCount, WallCount;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 16)] public int[] Walls;
    }

    [StructLayout(LayoutKind.Sequential)]
    struct Thing {
        public IntPtr Id, Name, Kind, Body;
        public Vec2 Center;
        public double Angle, Radius;
        public Vec2 Velocity;
        public double Density, Friction, Restitution, FieldOfView, Range;
        public IntPtr Pieces;
        public int PieceCount, FixedRotation, Bullet;
        public uint Color;
    }

    [DllImport("scarp")] static extern IntPtr scarp_error();
    [DllImport("scarp")] static extern int scarp_load(string path, out IntPtr terrain);
    [DllImport("scarp")] static extern void scarp_free(IntPtr terrain);
    [DllImport("scarp")] static extern int scarp_get_info(IntPtr terrain, out Info info);
    [DllImport("scarp")] static extern int scarp_get_object(IntPtr terrain, int index, out Thing thing);
    [DllImport("scarp")] static extern int scarp_carve(IntPtr terrain, double x, double y, double radius);
    [DllImport("scarp")] static extern int scarp_take_changed_chunks(IntPtr terrain, out IntPtr chunks, out int count);
    [DllImport("scarp")] static extern int scarp_shapes_of(IntPtr terrain, int chunk, out IntPtr shapes, out int count);

    static readonly Dictionary<int, Shape[]> Ground = new Dictionary<int, Shape[]>(); // by chunk

    static void Check(int status) {
        if (status < 0) throw new InvalidOperationException(Marshal.PtrToStringAnsi(scarp_error()));
    }

    static T[] Read<T>(IntPtr list, int count) =>
        Enumerable.Range(0, count).Select(i => Marshal.PtrToStructure<T>(list + i * Marshal.SizeOf<T>())).ToArray();

    static void FollowTerrain(IntPtr terrain) {
        Check(scarp_take_changed_chunks(terrain, out IntPtr chunks, out int chunkCount));
        foreach (int chunk in Read<int>(chunks, chunkCount)) {
            Check(scarp_shapes_of(terrain, chunk, out IntPtr shapes, out int shapeCount));
            Ground[chunk] = Read<Shape>(shapes, shapeCount);
        }
    }

    // The first spawn point or dynamic object, or else above the middle.
    static Vec2 Start(IntPtr terrain) {
        Check(scarp_get_info(terrain, out Info info));
        for (int i = 0; i < info.ObjectCount; i++) {
            Check(scarp_get_object(terrain, i, out Thing thing));
            if (Marshal.PtrToStringAnsi(thing.Kind) == "spawn" || Marshal.PtrToStringAnsi(thing.Body) == "dynamic")
                return thing.Center;
        }
        return new Vec2 { X = info.Width / 2.0 };
    }

    static double? DropBall(string when, Vec2 at, double radius) {
        double? floor = (from shape in Ground.Values.SelectMany(shapes => shapes)
                         from side in Enumerable.Range(0, shape.Count)
                         let a = shape.Points[side]
                         let b = shape.Points[(side + 1) % shape.Count]
                         where a.X <= at.X && at.X < b.X && (shape.Count > 2 || side == 0) // it faces up
                         select (double?)(a.Y + (b.Y - a.Y) * (at.X - a.X) / (b.X - a.X)))
                        .Where(height => height >= at.Y).Min();
        Console.WriteLine(floor == null ? $"{when}, the ball falls out of the level"
                                        : FormattableString.Invariant($"{when}, the ball rests at {floor - radius:F1}"));
        return floor;
    }

    static void Main(string[] arguments) {
        Check(scarp_load(arguments[0], out IntPtr terrain));
        Vec2 start = Start(terrain);
        FollowTerrain(terrain);
        if (DropBall("at first", start, 10) is double floor) {
            Check(scarp_carve(terrain, start.X, floor, 48));
            FollowTerrain(terrain);
            DropBall("after the blast", start, 10);
        }
        scarp_free(terrain);
    }
}
