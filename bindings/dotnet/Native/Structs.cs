// The structs of <scarp/scarp.h>, member for member. Others are in Values.cs.

using System;

namespace Scarp.Native
{
    internal enum Owner { Level, Layer, Object, Path, Type, Joint, Material }

    internal enum FieldKind { Bool, Integer, Number, Text, Color, Choice, File, Point, Object, Path }

    internal unsafe struct Info
    {
        public double PixelsPerMeter;
        public Vec2 Gravity;
        public int Width, Height;
        public int WaterLine;
        public int MaterialCount, LayerCount, ObjectCount, WallCount;
        public fixed int Walls[16];
    }

    internal struct Material
    {
        public IntPtr Id;
        public double Friction, Restitution, Hardness, Density;
        public int Indestructible;
        public uint Color;
    }

    internal struct Layer
    {
        public IntPtr Id;
        public double Opacity;
        public Vec2 Parallax;
        public int Solid, OneWay, Category, Mask, Visible, Destructible, Cell;
    }

    internal unsafe struct Object
    {
        public IntPtr Id, Name, Kind, Body;
        public Vec2 Center;
        public double Angle, Radius;
        public Vec2 Velocity;
        public double Density, Friction, Restitution, FieldOfView, Range;
        public Shape* Pieces;
        public int PieceCount, FixedRotation, Bullet;
        public uint Color;
    }

    internal struct Property
    {
        public IntPtr Name, Value;
    }

    internal unsafe struct Cell
    {
        public uint Size;
        public int Tile;
        public IntPtr Terrain, Tileset;
        public Property* Properties;
        public int PropertyCount, FlipX, FlipY, FlipDiagonal, OneWay, IsHazard, IsLadder;
    }

    internal struct Counts
    {
        public uint Size;
        public int TypeCount, PathCount, ImageCount, JointCount;
    }

    internal struct Placement
    {
        public uint Size;
        public int Layer;
        public IntPtr Type, Group;
        public int Visible;
    }

    internal struct Field
    {
        public uint Size;
        public FieldKind Kind;
        public IntPtr Name, EnumId;
        public int IsList, ValueCount;
    }

    internal struct Value
    {
        public uint Size;
        public FieldKind Kind;
        public double Number;
        public Vec2 Point;
        public IntPtr Text, Level;
        public int Flag;
        public int Index;
        public uint Color;
    }

    internal struct Frame
    {
        public uint Size;
        public int Millis;
        public Area Area;
    }

    internal struct Sprite
    {
        public uint Size;
        public int Image;
        public Vec2 Pivot;
        public Vec2 Scale;
        public double Opacity;
        public int FrameCount;
    }

    internal unsafe struct Image
    {
        public uint Size;
        public int Width, Height, IsTileset;
        public IntPtr Id;
        public byte* Rgba;
    }

    internal unsafe struct Path
    {
        public uint Size;
        public uint Color;
        public IntPtr Id, Name, Group;
        public Vec2* Points, Line;
        public double Length;
        public int PointCount, LineCount, Loop, Smooth, Visible;
    }

    internal struct Rules
    {
        public uint Size;
        public int Shelter;
        public double WaterDensity;
    }

    internal struct Motion
    {
        public uint Size;
        public int Path;
        public double Speed, Pause, Spin;
        public IntPtr Travel, Stops, Easing;
        public int Running;
    }

    internal unsafe struct Behaviour
    {
        public uint Size;
        public int TriggeredBy;
        public IntPtr Kind, SwitchMode;
        public double BlastRadius, ImpactSpeed, Fuse;
        public int* TargetObjects, TargetJoints;
        public int TargetObjectCount, TargetJointCount;
    }

    internal struct Character
    {
        public uint Size;
        public double RunSpeed, JumpHeight, AirControl;
    }

    internal struct Joint
    {
        public uint Size;
        public uint Color;
        public IntPtr Id, Name, Type;
        public Vec2 From, At;
        public double BreakForce, Clearance;
        public int A, B, Layer;
        public int Visible, DefCount;
    }

    internal struct JointDef
    {
        public uint Size;
        public int CollideConnected, EnableLimit, EnableMotor;
        public IntPtr Type;
        public Vec2 LocalAnchorA, LocalAnchorB, LocalAxisA, GroundAnchorA, GroundAnchorB;
        public double ReferenceAngle, Lower, Upper, MotorSpeed, MaxMotorForce, FrequencyHz, DampingRatio;
        public double Length, MinLength, MaxLength, LengthA, LengthB, Ratio;
    }

    internal unsafe struct Stencil
    {
        public uint Size;
        public int PointCount;
        public Vec2* Points;
        public double Radius;
        public byte* Rgba;
        public int Width, Height, Stride;
    }

    internal struct DigOptions
    {
        public uint Size;
        public int IgnoreHardness;
        public double Scorch;
        public int OnlyLayer, Layer;
    }

    internal unsafe struct EditResult
    {
        public uint Size;
        public int MaterialCount;
        public long* Taken, Added;
    }

    internal unsafe struct Filter
    {
        public uint Size;
        public int OneWay;
        public int* Layers;
        public int LayerCount;
        public uint IgnoredCategories;
    }

    internal struct Mover
    {
        public uint Size;
        public int Grounded;
        public Vec2 Position;
        public double StepHeight, Steepness;
        public int EscapeReach;
        public int HitWall, HitCeiling, Buried;
        public Vec2 Normal;
        public Substance Floor;
    }

    internal unsafe struct PieceInfo
    {
        public uint Size;
        public int Layer, Width, Height;
        public byte* Rgba;
        public Vec2 Corner, CenterOfMass;
        public double Mass, Inertia;
        public Shape* Shapes;
        public int ShapeCount, PixelCount;
    }

    internal unsafe struct ShapeUpdate
    {
        public uint Size;
        public int RemovedCount, AddedCount, ReghostedCount;
        public long* Removed, Ids;
        public Shape* Shapes;
        public byte* OneWay;
    }

    internal unsafe struct Chain
    {
        public uint Size;
        public int PointCount, Loop, OneWay;
        public Vec2* Points;
        public Vec2 Before, After;
        public Substance Substance;
    }

    internal struct Light
    {
        public uint Size;
        public int Shadows;
        public double Strength, Range, Softness, Cone;
    }

    internal struct Lighting
    {
        public uint Size;
        public uint Ambient, SunColor;
        public double Sun, SunAngle, SunSoftness;
    }

    internal struct Looks
    {
        public uint Size;
        public uint Sky, Water;
        public uint TrimColor;
        public int Trim;
        public IntPtr Name;
        public Vec2 Extent;
    }
}
