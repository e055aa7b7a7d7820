using System;
using System.Collections.Generic;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>Something that was placed in the level. With no radius and no pieces it has no body.</summary>
    public sealed class LevelObject
    {
        internal unsafe LevelObject(TerrainHandle terrain, Owner owner, int index)
        {
            bool isType = owner == Owner.Type;
            Check(isType ? scarp_get_type(terrain, index, out var raw) : scarp_get_object(terrain, index, out raw));
            (Index, Id, Name, Kind, Body) = (index, Text(raw.Id), Text(raw.Name), Text(raw.Kind), Text(raw.Body));
            (Center, Angle, Radius, Velocity) = (raw.Center, raw.Angle, raw.Radius, raw.Velocity);
            (Density, Friction, Restitution) = (raw.Density, raw.Friction, raw.Restitution);
            (FixedRotation, Bullet, Color) = (raw.FixedRotation != 0, raw.Bullet != 0, raw.Color);
            Pieces = Array.ConvertAll(ArrayAt(raw.Pieces, raw.PieceCount), piece => piece.ToArray());
            Size = LooksOf(terrain, owner, index).Extent;
            Fields = new Fields(terrain, owner, index);
            Sprite = Sprite.Read(terrain, owner, index);
            Motion = Motion.Read(terrain, owner, index);
            Behaviour = new Behaviour(terrain, owner, index);
            Character = Character.Read(terrain, owner, index);
            Light = Light.Read(terrain, owner, index);

            Type = Id;
            var place = Sized<Placement>();
            if (!isType && Check(scarp_get_placement(terrain, index, ref place)))
            {
                (Type, Group, Layer, Visible) = (Text(place.Type), Text(place.Group), place.Layer, place.Visible != 0);
            }
        }

        public int Index { get; }
        public string Id { get; }
        public string Name { get; }

        /// <summary>The id of one of the level's Types, or "".</summary>
        public string Type { get; }

        /// <summary>shape, prop, zone, spawn, camera, decoration or light</summary>
        public string Kind { get; }

        /// <summary>static, dynamic, sensor or kinematic</summary>
        public string Body { get; }
        public Vec2 Center { get; }

        /// <summary>Degrees, clockwise on the screen.</summary>
        public double Angle { get; }
        public Vec2 Size { get; }

        /// <summary>If it is a circle.</summary>
        public double Radius { get; }

        /// <summary>Otherwise convex polygons, round its centre and before it is turned.</summary>
        public IReadOnlyList<IReadOnlyList<Vec2>> Pieces { get; }
        public Vec2 Velocity { get; }
        public double Density { get; }
        public double Friction { get; }
        public double Restitution { get; }
        public bool FixedRotation { get; }
        public bool Bullet { get; }
        public uint Color { get; }

        /// <summary>It is drawn just in front of that one, or with -1 in front of all.</summary>
        public int Layer { get; } = -1;
        public string Group { get; } = "";
        public bool Visible { get; } = true;
        public Fields Fields { get; }
        public Sprite? Sprite { get; }
        public Motion? Motion { get; }
        public Behaviour Behaviour { get; }
        public Character? Character { get; }
        public Light? Light { get; }
    }

    /// <summary>To draw a frame: put its pivot on the object's centre, scale it, and turn it by the angle.</summary>
    public sealed class Sprite
    {
        private Sprite(in Native.Sprite raw, (Area, int)[] frames) =>
            (Image, Pivot, Scale, Opacity, Frames) = (raw.Image, raw.Pivot, raw.Scale, raw.Opacity, frames);

        /// <summary>A place in the level's Images.</summary>
        public int Image { get; }

        /// <summary>0, 0 is a frame's top left corner, and 1, 1 its bottom right.</summary>
        public Vec2 Pivot { get; }
        public Vec2 Scale { get; }
        public double Opacity { get; }
        public IReadOnlyList<(Area Area, int Millis)> Frames { get; }

        internal static Sprite? Read(TerrainHandle terrain, Owner owner, int index)
        {
            var raw = Sized<Native.Sprite>();
            if (!Check(scarp_get_sprite(terrain, owner, index, ref raw)))
            {
                return null;
            }
            return new Sprite(raw, Each(raw.FrameCount, number =>
            {
                var frame = Sized<Frame>();
                Check(scarp_get_frame(terrain, owner, index, number, ref frame));
                return (frame.Area, frame.Millis);
            }));
        }
    }
}
