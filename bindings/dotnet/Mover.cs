namespace Scarp
{
    /// <summary>A character that needs no physics engine: see <see cref="Terrain.Move"/>.</summary>
    public sealed class Mover
    {
        internal Native.Mover State;

        /// <summary>The shape lies round 0, 0.</summary>
        public Mover(Stencil shape, Vec2 position)
        {
            Shape = shape;
            State = Native.Calls.Sized<Native.Mover>();
            (Position, StepHeight, Steepness, EscapeReach) = (position, 4, 1.5, 256);
            State.Floor = new Substance(-1, -1);
        }

        public Stencil Shape { get; set; }
        public Vec2 Position { get => State.Position; set => State.Position = value; }

        /// <summary>Pixels that it climbs and descends without leaving the ground.</summary>
        public double StepHeight { get => State.StepHeight; set => State.StepHeight = value; }

        /// <summary>Pixels up for one across, on the steepest slope that it walks up.</summary>
        public double Steepness { get => State.Steepness; set => State.Steepness = value; }

        /// <summary>Pixels that it may be moved to get out of the ground.</summary>
        public int EscapeReach { get => State.EscapeReach; set => State.EscapeReach = value; }

        /// <summary>Ignore one-way ground for a moment to drop through it.</summary>
        public GroundFilter Filter { get; set; } = new() { OneWay = OneWayRule.FromAbove };

        // What the last move met.
        public bool Grounded => State.Grounded != 0;
        public bool HitWall => State.HitWall != 0;
        public bool HitCeiling => State.HitCeiling != 0;
        public bool Buried => State.Buried != 0;
        public Vec2 Normal => State.Normal;
        public Substance? Floor => State.Floor.Layer < 0 ? null : State.Floor;
    }
}
