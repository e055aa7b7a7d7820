using System;
using System.Text;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>
    /// A level's ground, for a game that keeps on destroying it. Positions are pixels, with y down. A call that
    /// fails throws <see cref="ScarpException"/>. One object is for one thread at a time.
    /// </summary>
    public sealed unsafe partial class Terrain : IDisposable
    {
        private readonly TerrainHandle _handle;
        private Level? _level;

        private Terrain(int status, TerrainHandle handle)
        {
            Check(status);
            _handle = handle;
        }

        /// <summary>Its settings, layers, materials, objects, paths and joints.</summary>
        public Level Level => _level ??= new Level(_handle);
        public int Width => Level.Width;
        public int Height => Level.Height;

        /// <summary>A .scarp level, or a JSON export with the images that it names.</summary>
        public static Terrain Load(string path) => new(scarp_load(path, out var made), made);

        /// <summary>A level of a .scarp-project, by its file's name with no extension.</summary>
        public static Terrain Load(string project, string level) =>
            new(scarp_load_level(project, level, out var made), made);

        /// <summary>The contents of a .scarp level, or of a JSON export.</summary>
        public static Terrain Parse(ReadOnlySpan<byte> file)
        {
            fixed (byte* text = file.IsEmpty ? new byte[1] : file)
            {
                return new(scarp_parse(text, (nuint)file.Length, out var made), made);
            }
        }

        public static Terrain Parse(string text) => Parse(Encoding.UTF8.GetBytes(text));

        /// <summary>With one solid layer, and the editor's own materials.</summary>
        public static Terrain Empty(int width, int height) => new(scarp_empty(width, height, out var made), made);

        /// <summary>Pixels with an alpha above 127 become dirt of their own colour.</summary>
        public static Terrain FromPixels(Picture picture)
        {
            fixed (byte* rgba = picture.Rgba.Span)
            {
                return new(scarp_from_pixels(rgba, picture.Width, picture.Height, out var made), made);
            }
        }

        /// <summary>"island", "caves" or "hills", as the editor makes them.</summary>
        public static Terrain Generate(string generator, int width, int height, uint seed) =>
            new(scarp_generate(generator, width, height, seed, out var made), made);

        /// <summary>It is cheap and independent: keep one to roll back to.</summary>
        public Terrain Copy() => new(scarp_copy(_handle, out var made), made) { _level = _level };

        /// <summary>Rolls back to a copy, or turns into another level. What differs counts as changed.</summary>
        public void Assign(Terrain from)
        {
            Check(scarp_assign(_handle, from._handle));
            _level = from._level;
        }

        /// <summary>A .scarp level with every edit so far.</summary>
        public byte[] Save()
        {
            Check(scarp_save(_handle, out byte* text, out nuint size));
            return Kept(ArrayAt(text, checked((int)size)));
        }

        /// <summary>Of the solid ground. The same edits give the same on every platform.</summary>
        public ulong Checksum()
        {
            Check(scarp_checksum(_handle, out ulong checksum));
            return checksum;
        }

        /// <summary>What <see cref="Apply"/> needs to turn <paramref name="start"/> into this terrain.</summary>
        public byte[] Diff(Terrain start)
        {
            Check(scarp_diff(_handle, start._handle, out byte* bytes, out nuint size));
            return Kept(ArrayAt(bytes, checked((int)size)));
        }

        /// <summary>Throws if the bytes are damaged, or this terrain is not like their start.</summary>
        public void Apply(ReadOnlySpan<byte> difference)
        {
            fixed (byte* bytes = difference)
            {
                Check(scarp_apply(_handle, bytes, (nuint)difference.Length));
            }
        }

        public void Dispose() => _handle.Dispose();

        /// <summary>Keeps the finalizer away until a result has been read from the terrain's memory.</summary>
        private T Kept<T>(T result)
        {
            GC.KeepAlive(_handle);
            return result;
        }
    }
}
