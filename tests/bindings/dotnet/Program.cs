// Game replay LEVEL EDITS | describe LEVEL | check LEVEL

using System.Text.Json;
using Game;
using Scarp;

if (args[0] == "replay")
{
    Replay.Run(args[1], args[2]);
}
else if (args[0] == "describe")
{
    using Terrain terrain = Terrain.Load(args[1]);
    Console.WriteLine(JsonSerializer.Serialize(terrain.Level));
}
else
{
    Checks.Run(args[1]);
}
