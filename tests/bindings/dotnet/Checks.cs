using System.Runtime.CompilerServices;
using Scarp;

namespace Game;

/// <summary>On the examples' level, which has dirt from y = 240 down, and steel from 272 to 280.</summary>
internal static class Checks
{
    private enum Element { Ice, Fire }

    public static void Run(string level)
    {
        foreach (Action<Terrain> check in new[] { Queries, Edits, Shapes, Pieces, Saving, Mistakes, Cells, Garbage })
        {
            using Terrain terrain = Terrain.Parse(File.ReadAllBytes(level));
            check(terrain);
            Console.WriteLine($"passed {check.Method.Name}");
        }
    }

    private static void Expect(bool isSo, [CallerArgumentExpression(nameof(isSo))] string words = "")
    {
        if (!isSo)
        {
            throw new InvalidOperationException($"not so: {words}");
        }
    }

    private static T Thrown<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"no {typeof(T).Name}");
    }

    private static void Queries(Terrain terrain)
    {
        Substance steel = terrain.Level.Substance("steel");
        Expect(terrain.At((10, 10)) == null && terrain.At((10, 275)).Equals(steel));
        Expect(terrain.Raycast((10, 0), (10, 300)) is { Point.Y: 240, Normal.Y: -1, Fraction: 0.8 });
        Expect(terrain.Sweep(Stencil.Circle((100, 0), 30), (0, 300))?.Fraction is > 0.69 and < 0.71);
        Expect(terrain.Nearest((100, 200), 50) is { Distance: 40, Point.Y: 240 });
        Expect(terrain.Overlap(Stencil.Box((100, 276), (4, 4))).Equals(steel));
        Expect(terrain.Overlap(Stencil.Box((100, 276), (4, 4)), new() { IgnoredCategories = 0xffff }) == null);
        Expect(terrain.FreeSpot(Stencil.Box((100, 240), (10, 10)), 20) is { X: 0, Y: -5 });
        Span<long> counts = stackalloc long[terrain.Level.Materials.Count];
        terrain.CountMaterials(Stencil.Box((100, 276), (10, 20)), counts);
        Expect(counts[steel.Material] == 80);
        Span<short> column = stackalloc short[2];
        terrain.ReadMaterials(new Area(0, 239, 1, 2), column);
        Expect(column[0] == -1 && column[1] == 0);
        var mover = new Mover(Stencil.Box((0, 0), (10, 20)), (100, 100));
        terrain.Move(mover, (5, 500));
        Expect(mover is { Grounded: true, Position: { X: 105, Y: > 229.99 and <= 230 }, Floor.Material: 0 });
    }

    private static void Edits(Terrain terrain)
    {
        Span<long> taken = stackalloc long[terrain.Level.Materials.Count];
        Expect(terrain.Dig(Stencil.Box((100, 245), (10, 10)), taken: taken) && taken[0] == 100);
        Expect(!terrain.Carve((100, 10), 5));
        terrain.TakeChangedPixels();
        Expect(terrain.Paint(Stencil.Circle((200, 260), 5), 0x123456));
        Expect(terrain.TakeChangedPixels().Length > 0);
        Span<byte> pixel = stackalloc byte[4];
        terrain.ReadPixels(new Area(200, 260, 1, 1), pixel);
        Expect(pixel.SequenceEqual(new byte[] { 0x12, 0x34, 0x56, 255 }));
        using Terrain dot = Terrain.FromPixels(new Picture(pixel.ToArray(), 1, 1));
        Expect(dot.At((0.5, 0.5)) != null);
    }

    private static void Shapes(Terrain terrain)
    {
        var ids = terrain.TakeShapeUpdate().Ids.ToArray().ToHashSet();
        int chunk = terrain.TakeChangedChunks()[0];
        Expect(terrain.ShapesOf(chunk).Length == terrain.OneWayOf(chunk).Length);
        Expect(terrain.ChainsOf(chunk).Any(chain => chain.Points.Any(point => point.Y == 240)));
        terrain.Carve((100, 240), 20);
        ShapeUpdate update = terrain.TakeShapeUpdate();
        Expect(update.Removed.Length > 0 && ids.IsSupersetOf(update.Removed.ToArray()));
        Expect(update.Shapes[..update.AddedCount].ToArray().Any(shape => shape.Count == 2 && shape[1].Y > 255));
    }

    private static void Pieces(Terrain terrain)
    {
        terrain.Build(Stencil.Box((80, 110), (160, 20)), terrain.Level.Substance());
        terrain.Dig(Stencil.Box((50, 110), (20, 40)));
        using LoosePiece piece = terrain.TakeLoosePieces().Single();
        terrain.Dispose();
        Expect(piece is { Pixels: 2000, Corner: { X: 60, Y: 100 }, Art.Width: 100, Mass: > 0, Shapes.Count: > 0 });
        Expect(piece.Carved((50, 10), 15)?.Length == 2 && piece.Carved((500, 10), 15) == null);
    }

    private static void Saving(Terrain terrain)
    {
        using Terrain start = terrain.Copy();
        using Terrain player = terrain.Copy();
        terrain.Carve((100, 240), 20);
        player.Apply(terrain.Diff(start));
        using Terrain saved = Terrain.Parse(terrain.Save());
        Expect(player.Checksum() == terrain.Checksum() && saved.Checksum() == terrain.Checksum());
        terrain.Assign(start);
        Expect(terrain.Checksum() != saved.Checksum() && terrain.At((100, 245)) != null);
    }

    private static void Mistakes(Terrain terrain)
    {
        Expect(Thrown<ScarpException>(() => Terrain.Parse("")).Code == ErrorCode.BadFile);
        Expect(Thrown<ScarpException>(() => Terrain.Load("naïve.scarp")).Message.Contains("naïve.scarp"));
        Expect(Thrown<ScarpException>(() => terrain.Carve((double.NaN, 0), 5)).Code == ErrorCode.BadArgument);
        Thrown<ScarpException>(() => terrain.Dig(default));
        Thrown<ScarpException>(() => terrain.Level.Substance("cheese"));
        Thrown<ScarpException>(() => terrain.ReadPixels(new Area(0, 0, 10, 10), new byte[399]));
        Thrown<ScarpException>(() => terrain.Apply(new byte[] { 1, 2, 3 }));
        Thrown<ArgumentException>(() => _ = new Picture(new byte[4], 2, 2));
        terrain.Dispose();
        Thrown<ObjectDisposedException>(() => terrain.Carve((0, 0), 5));
    }

    private static void Cells(Terrain unused)
    {
        using Terrain terrain = Terrain.Load(Environment.GetEnvironmentVariable("PROJECT")!, "hills");
        Substance ground = terrain.Level.Substance();
        Fields bat = terrain.Level.Objects.Single(each => each.Id == "bat").Fields;
        Expect(bat.Get("hp", 1) == 3 && bat.Get("hp", 1f) == 3 && bat.Get("nothing", 1) == 1);
        Expect(bat.Get("weakness", Element.Ice) == Element.Fire);
        Thrown<InvalidCastException>(() => bat.Get("weakness", 0));
        Expect(terrain.CellAt((312, 248), ground.Layer) is { Tileset: "tiles", Tile: 66, OneWay: true });
        Expect(terrain.SetCell((8, 8), ground, new Cell { Terrain = "earth" }) && terrain.At((8, 8)) != null);
        Expect(terrain.SetCell((8, 8), ground, null) && terrain.CellAt((8, 8), ground.Layer) == null);
    }

    private static void Garbage(Terrain terrain)
    {
        terrain.TakeShapeUpdate();
        terrain.Carve((100, 240), 30);
        terrain.TakeShapeUpdate();
        long before = GC.GetAllocatedBytesForCurrentThread();
        terrain.Carve((300, 240), 10);
        int added = terrain.TakeShapeUpdate().AddedCount;
        Expect(GC.GetAllocatedBytesForCurrentThread() == before && added > 0);
    }
}
