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

    [DllImport("scarp")] static extern IntPtr scarp_error();
    [DllImport("scarp")] static extern int scarp_load(string path, out IntPtr terrain);
    [DllImport("scarp")] static extern void scarp_free(IntPtr terrain);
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

    static void DropBall(double x, double y, double radius) {
        double floor = (from shape in Ground.Values.SelectMany(shapes => shapes)
                        let a = shape.Points[0]
                        let b = shape.Points[1]
                        where a.X <= x && x < b.X // an edge that runs to the right faces up
                        select a.Y + (b.Y - a.Y) * (x - a.X) / (b.X - a.X)).Where(height => height > y).Min();
        Console.WriteLine(FormattableString.Invariant($"rests at {floor - radius:F1}"));
    }

    static void Main(string[] arguments) {
        Check(scarp_load(arguments[0], out IntPtr terrain));
        FollowTerrain(terrain);
        DropBall(320, 100, 10);
        Check(scarp_carve(terrain, 320, 240, 48));
        FollowTerrain(terrain);
        DropBall(320, 100, 10);
        scarp_free(terrain);
    }
}
