using System.Diagnostics;
using System.Globalization;
using Scarp;

namespace Game;

/// <summary>As replay.cpp.</summary>
internal static class Replay
{
    public static void Run(string level, string list)
    {
        using Terrain terrain = Terrain.Load(level);
        var edits = File.ReadAllLines(list).Select(line => line.Split(' '))
            .Select(words => (words[0], words[1..].Select(n => double.Parse(n, CultureInfo.InvariantCulture)).ToArray()))
            .ToArray();
        Substance ground = terrain.Level.Substance();
        terrain.TakeShapeUpdate();
        var clock = Stopwatch.StartNew();
        foreach (var (name, numbers) in edits)
        {
            Make(name, numbers, terrain, ground);
            terrain.TakeShapeUpdate();
        }
        double micros = clock.Elapsed.TotalMicroseconds / edits.Length;
        Console.WriteLine(FormattableString.Invariant($"replayed {terrain.Checksum()} {micros}"));
    }

    private static bool Make(string name, double[] n, Terrain terrain, Substance ground) => name switch
    {
        "carve" => terrain.Carve((n[0], n[1]), n[2]),
        "fill" => terrain.Fill((n[0], n[1]), n[2], new Substance(ground.Layer, (int)n[3])),
        "tunnel" => terrain.Dig(Stencil.Capsule((n[0], n[1]), (n[2], n[3]), n[4])),
        "cut" => terrain.Dig(Polygon(n)),
        "wall" => terrain.Build(Polygon(n), ground),
        "stamp" => terrain.Stamp(Pattern((int)n[2]), (n[0], n[1]), ground),
        _ => terrain.TakeLoosePieces().Length > 0,
    };

    private static Stencil Polygon(double[] numbers) =>
        Stencil.Polygon(numbers.Chunk(2).Select(pair => new Vec2(pair[0], pair[1])).ToArray());

    private static Picture Pattern(int side) => new(
        Enumerable.Range(0, 4 * side * side).Select(i => (byte)(i / 4 % 7 == 0 ? 0 : 255)).ToArray(), side, side);
}
