// <scarp/level.h> has the units and limits of each member of the classes in this folder. Colours are 0xrrggbb.

using System;
using System.Collections.Generic;
using System.Linq;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>What a designer has put in a level. It outlasts its terrain.</summary>
    public sealed class Level
    {
        internal unsafe Level(TerrainHandle terrain)
        {
            Check(scarp_get_info(terrain, out Info info));
            var counts = Sized<Counts>();
            Check(scarp_get_counts(terrain, ref counts));
            var rules = Sized<Rules>();
            Check(scarp_get_rules(terrain, ref rules));
            Looks looks = LooksOf(terrain, Owner.Level, 0);

            (Width, Height, PixelsPerMeter, Gravity) = (info.Width, info.Height, info.PixelsPerMeter, info.Gravity);
            (WaterLine, WaterDensity) = (info.WaterLine < 0 ? null : info.WaterLine, rules.WaterDensity);
            (SkyColor, WaterColor) = (looks.Sky, looks.Water);
            Lighting = new Lighting(terrain);
            Walls = ArrayAt((Area*)info.Walls, info.WallCount);
            Fields = new Fields(terrain, Owner.Level, 0);
            Materials = Each(info.MaterialCount, index => new Material(terrain, index));
            Layers = Each(info.LayerCount, index => new Layer(terrain, index));
            Objects = Each(info.ObjectCount, index => new LevelObject(terrain, Owner.Object, index));
            Types = Each(counts.TypeCount, index => new LevelObject(terrain, Owner.Type, index));
            Paths = Each(counts.PathCount, index => new LevelPath(terrain, index));
            Joints = Each(counts.JointCount, index => new Joint(terrain, index));
            Images = Each(counts.ImageCount, index =>
            {
                var image = Sized<Image>();
                Check(scarp_get_image(terrain, index, ref image));
                return PictureAt(image.Rgba, image.Width, image.Height);
            });
            GC.KeepAlive(terrain);
        }

        public int Width { get; }
        public int Height { get; }
        public double PixelsPerMeter { get; }

        /// <summary>m/s²</summary>
        public Vec2 Gravity { get; }
        public int? WaterLine { get; }

        /// <summary>kg/m², or 0 if nothing floats.</summary>
        public double WaterDensity { get; }
        public uint SkyColor { get; }
        public uint WaterColor { get; }
        public Lighting Lighting { get; }

        /// <summary>Boxes just outside the edges that are closed.</summary>
        public IReadOnlyList<Area> Walls { get; }
        public Fields Fields { get; }
        public IReadOnlyList<Material> Materials { get; }
        public IReadOnlyList<Layer> Layers { get; }
        public IReadOnlyList<LevelObject> Objects { get; }

        /// <summary>Each as a new instance at 0, 0 would be.</summary>
        public IReadOnlyList<LevelObject> Types { get; }
        public IReadOnlyList<LevelPath> Paths { get; }
        public IReadOnlyList<Joint> Joints { get; }

        /// <summary>Those that sprites show.</summary>
        public IReadOnlyList<Picture> Images { get; }

        /// <summary>By ids. Null is the first material, or the first solid layer.</summary>
        public Substance Substance(string? material = null, string? layer = null) => new(
            Layers.FirstOrDefault(each => layer == null ? each.Solid : each.Id == layer)?.Index
                ?? throw new ScarpException(ErrorCode.BadArgument, $"the level has no layer \"{layer}\""),
            Materials.FirstOrDefault(each => material == null || each.Id == material)?.Index
                ?? throw new ScarpException(ErrorCode.BadArgument, $"the level has no material \"{material}\""));
    }

    public sealed class Material
    {
        internal Material(TerrainHandle terrain, int index)
        {
            Check(scarp_get_material(terrain, index, out var raw));
            (Index, Id, Name) = (index, Text(raw.Id), Text(LooksOf(terrain, Owner.Material, index).Name));
            (Friction, Restitution, Hardness, Density) = (raw.Friction, raw.Restitution, raw.Hardness, raw.Density);
            (Indestructible, Color) = (raw.Indestructible != 0, raw.Color);
            Light = Light.Read(terrain, Owner.Material, index);
        }

        public int Index { get; }
        public string Id { get; }
        public string Name { get; }
        public double Friction { get; }
        public double Restitution { get; }

        /// <summary>A crater's radius is divided by this.</summary>
        public double Hardness { get; }
        public double Density { get; }
        public bool Indestructible { get; }
        public uint Color { get; }

        /// <summary>If it glows.</summary>
        public Light? Light { get; }
    }

    public sealed class Layer
    {
        internal Layer(TerrainHandle terrain, int index)
        {
            Check(scarp_get_layer(terrain, index, out var raw));
            (Index, Id, Name) = (index, Text(raw.Id), Text(LooksOf(terrain, Owner.Layer, index).Name));
            (Solid, OneWay, Destructible) = (raw.Solid != 0, raw.OneWay != 0, raw.Destructible != 0);
            (Category, Mask, CellSize) = (raw.Category, raw.Mask, raw.Cell);
            (Visible, Opacity, Parallax) = (raw.Visible != 0, raw.Opacity, raw.Parallax);
            Fields = new Fields(terrain, Owner.Layer, index);
        }

        public int Index { get; }
        public string Id { get; }
        public string Name { get; }

        /// <summary>False for scenery.</summary>
        public bool Solid { get; }
        public bool OneWay { get; }
        public bool Destructible { get; }

        /// <summary>Box2D's filter bits.</summary>
        public int Category { get; }
        public int Mask { get; }

        /// <summary>Pixels along a tile's side, or 0 for a layer of pixels.</summary>
        public int CellSize { get; }
        public bool Visible { get; }
        public double Opacity { get; }

        /// <summary>How far it scrolls for each pixel that the ground does.</summary>
        public Vec2 Parallax { get; }
        public Fields Fields { get; }
    }

    public sealed class LevelPath
    {
        internal unsafe LevelPath(TerrainHandle terrain, int index)
        {
            var raw = Sized<Path>();
            Check(scarp_get_path(terrain, index, ref raw));
            (Id, Name, Length, Loop) = (Text(raw.Id), Text(raw.Name), raw.Length, raw.Loop != 0);
            (Points, Line) = (ArrayAt(raw.Points, raw.PointCount), ArrayAt(raw.Line, raw.LineCount));
            Fields = new Fields(terrain, Owner.Path, index);
        }

        public string Id { get; }
        public string Name { get; }
        public double Length { get; }
        public bool Loop { get; }

        /// <summary>As the designer placed them.</summary>
        public IReadOnlyList<Vec2> Points { get; }

        /// <summary>All of it as straight lines.</summary>
        public IReadOnlyList<Vec2> Line { get; }
        public Fields Fields { get; }
    }
}
