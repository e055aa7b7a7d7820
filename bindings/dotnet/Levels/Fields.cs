using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using Scarp.Native;
using static Scarp.Native.Calls;

namespace Scarp
{
    /// <summary>To an object or a path.</summary>
    public sealed class Reference
    {
        internal Reference(in Value raw) => (Id, Level, Index) = (Text(raw.Text), Text(raw.Level), raw.Index);

        /// <summary>"" if it leads to another level as a whole.</summary>
        public string Id { get; }

        /// <summary>The name of another level that it leads into, or "".</summary>
        public string Level { get; }

        /// <summary>A place in the level's Objects or Paths, or -1 if it is not in this level.</summary>
        public int Index { get; }
    }

    /// <summary>
    /// Each value is a bool, an int, a double, a string, a uint for a colour, a Vec2, a Reference, null for an empty
    /// reference, or an array of objects for a list. An instance has its type's fields too.
    /// </summary>
    public sealed class Fields : ReadOnlyDictionary<string, object?>
    {
        internal Fields(TerrainHandle terrain, Owner owner, int index) : base(new Dictionary<string, object?>())
        {
            var field = Sized<Field>();
            while (Check(scarp_get_field(terrain, owner, index, Count, ref field)))
            {
                object?[] values = Each(field.ValueCount, item =>
                {
                    var value = Sized<Value>();
                    Check(scarp_get_value(terrain, owner, index, field.Name, item, ref value));
                    return Convert(value);
                });
                Dictionary.Add(Text(field.Name), field.IsList != 0 ? values : values[0]);
            }
        }

        /// <summary>
        /// The field's value, or the fallback if there is none. A number becomes any type of number that holds it,
        /// and a choice the enum's value of that name. Any other mismatch throws InvalidCastException.
        /// </summary>
        public T Get<T>(string name, T fallback)
        {
            if (!TryGetValue(name, out object? value) || value == null)
            {
                return fallback;
            }
            Type wanted = typeof(T);
            bool isReal = wanted == typeof(float) || wanted == typeof(double) || wanted == typeof(decimal);
            return value switch
            {
                T typed => typed,
                string text when wanted.IsEnum && Enum.TryParse(wanted, text.Replace(" ", ""), true, out var choice) =>
                    (T)choice,
                int or double when isReal || (wanted.IsPrimitive && wanted != typeof(bool) && IsWhole(value)) =>
                    (T)System.Convert.ChangeType(value, wanted, CultureInfo.InvariantCulture),
                _ => throw new InvalidCastException($"The field \"{name}\" is {value}, which is no {wanted.Name}."),
            };
        }

        private static bool IsWhole(object number) => number is not double real || real == Math.Round(real);

        private static object? Convert(in Value value) => value.Kind switch
        {
            FieldKind.Bool => value.Flag != 0,
            FieldKind.Integer => (int)value.Number,
            FieldKind.Number => value.Number,
            FieldKind.Color => value.Color,
            FieldKind.Point => value.Point,
            FieldKind.Object or FieldKind.Path =>
                Text(value.Text).Length + Text(value.Level).Length > 0 ? new Reference(value) : null,
            _ => Text(value.Text),
        };
    }
}
