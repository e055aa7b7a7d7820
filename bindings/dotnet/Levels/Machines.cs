using System.Collections.Generic;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>Of a kinematic body. <see cref="Terrain.CenterAt"/> follows its path for you.</summary>
    public sealed class Motion
    {
        private Motion(in Native.Motion raw) =>
            (Path, Speed, Spin, Running) = (raw.Path, raw.Speed, raw.Spin, raw.Running != 0);

        /// <summary>A place in the level's Paths, or -1.</summary>
        public int Path { get; }
        public double Speed { get; }

        /// <summary>Degrees a second.</summary>
        public double Spin { get; }

        /// <summary>Otherwise it waits for a switch.</summary>
        public bool Running { get; }

        internal static Motion? Read(TerrainHandle terrain, Owner owner, int index)
        {
            var raw = Sized<Native.Motion>();
            return Check(scarp_get_motion(terrain, owner, index, ref raw)) ? new Motion(raw) : null;
        }
    }

    public sealed class Behaviour
    {
        internal unsafe Behaviour(TerrainHandle terrain, Owner owner, int index)
        {
            var raw = Sized<Native.Behaviour>();
            Check(scarp_get_behaviour(terrain, owner, index, ref raw));
            (Kind, SwitchMode, TriggeredBy) = (Text(raw.Kind), Text(raw.SwitchMode), raw.TriggeredBy);
            (BlastRadius, ImpactSpeed, Fuse) = (raw.BlastRadius, raw.ImpactSpeed, raw.Fuse);
            TargetObjects = ArrayAt(raw.TargetObjects, raw.TargetObjectCount);
            TargetJoints = ArrayAt(raw.TargetJoints, raw.TargetJointCount);
        }

        /// <summary>none, hazard, checkpoint, ladder, explosive or switch</summary>
        public string Kind { get; }
        public string SwitchMode { get; }
        public int TriggeredBy { get; }
        public double BlastRadius { get; }
        public double ImpactSpeed { get; }
        public double Fuse { get; }
        public IReadOnlyList<int> TargetObjects { get; }
        public IReadOnlyList<int> TargetJoints { get; }
    }

    /// <summary>How the character that starts at a spawn point moves.</summary>
    public sealed class Character
    {
        private Character(in Native.Character raw) =>
            (RunSpeed, JumpHeight, AirControl) = (raw.RunSpeed, raw.JumpHeight, raw.AirControl);

        public double RunSpeed { get; }
        public double JumpHeight { get; }
        public double AirControl { get; }

        internal static Character? Read(TerrainHandle terrain, Owner owner, int index)
        {
            var raw = Sized<Native.Character>();
            return Check(scarp_get_character(terrain, owner, index, ref raw)) ? new Character(raw) : null;
        }
    }

    public sealed class Joint
    {
        internal Joint(TerrainHandle terrain, int index)
        {
            var raw = Sized<Native.Joint>();
            Check(scarp_get_joint(terrain, index, ref raw));
            (Id, Name, Type, A, B, Layer) = (Text(raw.Id), Text(raw.Name), Text(raw.Type), raw.A, raw.B, raw.Layer);
            (From, At, BreakForce, Clearance) = (raw.From, raw.At, raw.BreakForce, raw.Clearance);
            Defs = Each(raw.DefCount, number => new JointDef(terrain, index, number));
            Fields = new Fields(terrain, Owner.Joint, index);
        }

        public string Id { get; }
        public string Name { get; }
        public string Type { get; }

        /// <summary>Places in the level's Objects. B is -1 if the ground or the backdrop holds it.</summary>
        public int A { get; }
        public int B { get; }

        /// <summary>Whose ground within 4 pixels of At holds it, or -1.</summary>
        public int Layer { get; }
        public Vec2 From { get; }
        public Vec2 At { get; }

        /// <summary>Newtons, or 0 for never.</summary>
        public double BreakForce { get; }

        /// <summary>Pixels round At within which A should pass through the ground.</summary>
        public double Clearance { get; }
        public IReadOnlyList<JointDef> Defs { get; }
        public Fields Fields { get; }
    }

    /// <summary>In Box2D's terms: metres and radians. Body A is what holds, and body B is the joint's A.</summary>
    public sealed class JointDef
    {
        private readonly Native.JointDef _raw = Sized<Native.JointDef>();

        internal JointDef(TerrainHandle terrain, int joint, int number)
        {
            Check(scarp_get_joint_def(terrain, joint, number, ref _raw));
            Type = Text(_raw.Type);
        }

        public string Type { get; }
        public bool CollideConnected => _raw.CollideConnected != 0;
        public bool EnableLimit => _raw.EnableLimit != 0;
        public bool EnableMotor => _raw.EnableMotor != 0;
        public Vec2 LocalAnchorA => _raw.LocalAnchorA;
        public Vec2 LocalAnchorB => _raw.LocalAnchorB;
        public Vec2 LocalAxisA => _raw.LocalAxisA;
        public Vec2 GroundAnchorA => _raw.GroundAnchorA;
        public Vec2 GroundAnchorB => _raw.GroundAnchorB;
        public double ReferenceAngle => _raw.ReferenceAngle;
        public double Lower => _raw.Lower;
        public double Upper => _raw.Upper;
        public double MotorSpeed => _raw.MotorSpeed;
        public double MaxMotorForce => _raw.MaxMotorForce;
        public double FrequencyHz => _raw.FrequencyHz;
        public double DampingRatio => _raw.DampingRatio;
        public double Length => _raw.Length;
        public double MinLength => _raw.MinLength;
        public double MaxLength => _raw.MaxLength;
        public double LengthA => _raw.LengthA;
        public double LengthB => _raw.LengthB;
        public double Ratio => _raw.Ratio;
    }
}
