using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>It shines in the colour of its object or material.</summary>
    public sealed class Light
    {
        private Light(in Native.Light raw)
        {
            (Strength, Range, Softness, Cone) = (raw.Strength, raw.Range, raw.Softness, raw.Cone);
            Shadows = raw.Shadows != 0;
        }

        public double Strength { get; }

        /// <summary>Pixels, at which it has faded to nothing.</summary>
        public double Range { get; }
        public double Softness { get; }

        /// <summary>Degrees. Below 360 it is a spot, along its object's angle.</summary>
        public double Cone { get; }
        public bool Shadows { get; }

        internal static Light? Read(TerrainHandle terrain, Owner owner, int index)
        {
            var raw = Sized<Native.Light>();
            return Check(scarp_get_light(terrain, owner, index, ref raw)) ? new Light(raw) : null;
        }
    }

    /// <summary>The light that a level has besides that of its objects and materials.</summary>
    public sealed class Lighting
    {
        internal Lighting(TerrainHandle terrain)
        {
            var raw = Sized<Native.Lighting>();
            Check(scarp_get_lighting(terrain, ref raw));
            (Ambient, Sun, SunColor) = (raw.Ambient, raw.Sun, raw.SunColor);
            (SunAngle, SunSoftness) = (raw.SunAngle, raw.SunSoftness);
        }

        /// <summary>It multiplies all colours where nothing else shines.</summary>
        public uint Ambient { get; }

        /// <summary>Its strength, or 0 for none.</summary>
        public double Sun { get; }
        public uint SunColor { get; }

        /// <summary>The way that it shines: degrees, clockwise on the screen from the right.</summary>
        public double SunAngle { get; }
        public double SunSoftness { get; }
    }
}
