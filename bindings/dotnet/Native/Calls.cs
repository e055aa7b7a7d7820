using System;
using System.Runtime.InteropServices;

namespace Scarp.Native
{
    internal static unsafe partial class Calls
    {
        /// <summary>Throws for a failure, and is false for "nothing".</summary>
        public static bool Check(int status) =>
            status >= 0 ? status == 0 : throw new ScarpException((ErrorCode)status, Text(scarp_error()));

        /// <summary>A struct that starts with its own size.</summary>
        public static T Sized<T>() where T : unmanaged
        {
            T value = default;
            *(int*)&value = sizeof(T);
            return value;
        }

        public static string Text(IntPtr utf8) => Marshal.PtrToStringUTF8(utf8) ?? "";

        public static T[] ArrayAt<T>(T* items, int count) where T : unmanaged =>
            new ReadOnlySpan<T>(items, count).ToArray();

        public static Picture PictureAt(byte* rgba, int width, int height) =>
            new(ArrayAt(rgba, width * height * 4), width, height);

        public static T[] Each<T>(int count, Func<int, T> read)
        {
            var items = new T[count];
            for (int i = 0; i < count; i++)
            {
                items[i] = read(i);
            }
            return items;
        }

        public static Looks LooksOf(TerrainHandle terrain, Owner owner, int index)
        {
            var looks = Sized<Looks>();
            Check(scarp_get_looks(terrain, owner, index, ref looks));
            return looks;
        }
    }
}
