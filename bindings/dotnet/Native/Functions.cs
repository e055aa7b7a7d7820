// The functions of <scarp/scarp.h> that this package calls.

using System;
using System.Runtime.InteropServices;

// It would have text cross as UTF-16.
#pragma warning disable CA2101

namespace Scarp.Native
{
    internal static unsafe partial class Calls
    {
        private const string Library = "scarp";

        [DllImport(Library)] public static extern IntPtr scarp_error();
        [DllImport(Library)] public static extern void scarp_free(IntPtr terrain);
        [DllImport(Library)] public static extern void scarp_free_piece(IntPtr piece);

        [DllImport(Library)]
        public static extern int scarp_load([MarshalAs(UnmanagedType.LPUTF8Str)] string path, out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_load_level(
            [MarshalAs(UnmanagedType.LPUTF8Str)] string project,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string name, out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_parse(byte* text, nuint size, out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_empty(int width, int height, out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_from_pixels(byte* rgba, int width, int height, out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_generate(
            [MarshalAs(UnmanagedType.LPUTF8Str)] string generator, int width, int height, uint seed,
            out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_copy(TerrainHandle terrain, out TerrainHandle made);

        [DllImport(Library)]
        public static extern int scarp_assign(TerrainHandle terrain, TerrainHandle from);

        [DllImport(Library)]
        public static extern int scarp_get_info(TerrainHandle terrain, out Info info);

        [DllImport(Library)]
        public static extern int scarp_get_counts(TerrainHandle terrain, ref Counts counts);

        [DllImport(Library)]
        public static extern int scarp_get_rules(TerrainHandle terrain, ref Rules rules);

        [DllImport(Library)]
        public static extern int scarp_get_material(TerrainHandle terrain, int index, out Material material);

        [DllImport(Library)]
        public static extern int scarp_get_layer(TerrainHandle terrain, int index, out Layer layer);

        [DllImport(Library)]
        public static extern int scarp_get_object(TerrainHandle terrain, int index, out Object found);

        [DllImport(Library)]
        public static extern int scarp_get_type(TerrainHandle terrain, int index, out Object type);

        [DllImport(Library)]
        public static extern int scarp_get_placement(TerrainHandle terrain, int index, ref Placement placement);

        [DllImport(Library)]
        public static extern int scarp_get_image(TerrainHandle terrain, int index, ref Image image);

        [DllImport(Library)]
        public static extern int scarp_get_path(TerrainHandle terrain, int index, ref Path path);

        [DllImport(Library)]
        public static extern int scarp_get_joint(TerrainHandle terrain, int index, ref Joint joint);

        [DllImport(Library)]
        public static extern int scarp_get_joint_def(TerrainHandle terrain, int joint, int number, ref JointDef def);

        [DllImport(Library)]
        public static extern int scarp_get_field(
            TerrainHandle terrain, Owner owner, int index, int number, ref Field field);

        [DllImport(Library)]
        public static extern int scarp_get_value(
            TerrainHandle terrain, Owner owner, int index, IntPtr name, int item, ref Value value);

        [DllImport(Library)]
        public static extern int scarp_get_sprite(TerrainHandle terrain, Owner owner, int index, ref Sprite sprite);

        [DllImport(Library)]
        public static extern int scarp_get_frame(
            TerrainHandle terrain, Owner owner, int index, int number, ref Frame frame);

        [DllImport(Library)]
        public static extern int scarp_get_looks(TerrainHandle terrain, Owner owner, int index, ref Looks looks);

        [DllImport(Library)]
        public static extern int scarp_get_light(TerrainHandle terrain, Owner owner, int index, ref Light light);

        [DllImport(Library)]
        public static extern int scarp_get_lighting(TerrainHandle terrain, ref Lighting lighting);

        [DllImport(Library)]
        public static extern int scarp_get_motion(TerrainHandle terrain, Owner owner, int index, ref Motion motion);

        [DllImport(Library)]
        public static extern int scarp_get_character(
            TerrainHandle terrain, Owner owner, int index, ref Character character);

        [DllImport(Library)]
        public static extern int scarp_get_behaviour(
            TerrainHandle terrain, Owner owner, int index, ref Behaviour behaviour);

        [DllImport(Library)]
        public static extern int scarp_point_at(TerrainHandle terrain, int path, double distance, out Vec2 point);

        [DllImport(Library)]
        public static extern int scarp_center_at(TerrainHandle terrain, int index, double seconds, out Vec2 center);

        [DllImport(Library)]
        public static extern int scarp_uprooted(TerrainHandle terrain, out int* objects, out int count);

        [DllImport(Library)]
        public static extern int scarp_water_surface_at(TerrainHandle terrain, double x, double seconds, out double y);

        [DllImport(Library)]
        public static extern int scarp_carve(TerrainHandle terrain, double x, double y, double radius);

        [DllImport(Library)]
        public static extern int scarp_fill(
            TerrainHandle terrain, double x, double y, double radius, int layer, int material);

        [DllImport(Library)]
        public static extern int scarp_dig(
            TerrainHandle terrain, in Stencil stencil, in DigOptions options, EditResult* result);

        [DllImport(Library)]
        public static extern int scarp_build(
            TerrainHandle terrain, in Stencil stencil, int layer, int material, BuildRule rule, EditResult* result);

        [DllImport(Library)]
        public static extern int scarp_stamp(
            TerrainHandle terrain, in Stencil stencil, int layer, int material, BuildRule rule, EditResult* result);

        [DllImport(Library)]
        public static extern int scarp_paint(
            TerrainHandle terrain, in Stencil stencil, uint color, double opacity, double softness, int layer);

        [DllImport(Library)]
        public static extern int scarp_set_cell(
            TerrainHandle terrain, double x, double y, int layer, in Cell cell, int material);

        [DllImport(Library)]
        public static extern int scarp_take_loose_pieces(TerrainHandle terrain, out IntPtr* pieces, out int count);

        [DllImport(Library)]
        public static extern int scarp_get_piece(PieceHandle piece, ref PieceInfo info);

        [DllImport(Library)]
        public static extern int scarp_carve_piece(
            PieceHandle piece, double x, double y, double radius, double scorch, out IntPtr* pieces, out int count);

        [DllImport(Library)]
        public static extern int scarp_at(TerrainHandle terrain, double x, double y, out Substance substance);

        [DllImport(Library)]
        public static extern int scarp_cell_at(TerrainHandle terrain, double x, double y, int layer, ref Cell cell);

        [DllImport(Library)]
        public static extern int scarp_raycast(
            TerrainHandle terrain, double x0, double y0, double x1, double y1, out Hit hit);

        [DllImport(Library)]
        public static extern int scarp_overlap(
            TerrainHandle terrain, in Stencil stencil, in Filter filter, out Substance substance);

        [DllImport(Library)]
        public static extern int scarp_sweep(
            TerrainHandle terrain, in Stencil stencil, double x, double y, in Filter filter, out Hit hit);

        [DllImport(Library)]
        public static extern int scarp_nearest(
            TerrainHandle terrain, double x, double y, double reach, in Filter filter, ref GroundPoint found);

        [DllImport(Library)]
        public static extern int scarp_free_spot(
            TerrainHandle terrain, in Stencil stencil, int reach, in Filter filter, out Vec2 move);

        [DllImport(Library)]
        public static extern int scarp_count_materials(
            TerrainHandle terrain, in Stencil stencil, in Filter filter, long* counts, nuint room);

        [DllImport(Library)]
        public static extern int scarp_read_materials(
            TerrainHandle terrain, in Area area, in Filter filter, short* materials, nuint room);

        [DllImport(Library)]
        public static extern int scarp_move(
            TerrainHandle terrain, ref Mover mover, in Stencil shape, double x, double y, in Filter filter);

        [DllImport(Library)]
        public static extern int scarp_save(TerrainHandle terrain, out byte* text, out nuint size);

        [DllImport(Library)]
        public static extern int scarp_checksum(TerrainHandle terrain, out ulong checksum);

        [DllImport(Library)]
        public static extern int scarp_diff(
            TerrainHandle terrain, TerrainHandle start, out byte* bytes, out nuint size);

        [DllImport(Library)]
        public static extern int scarp_apply(TerrainHandle terrain, byte* bytes, nuint size);

        [DllImport(Library)]
        public static extern int scarp_take_changed_chunks(TerrainHandle terrain, out int* chunks, out int count);

        [DllImport(Library)]
        public static extern int scarp_shapes_of(TerrainHandle terrain, int chunk, out Shape* shapes, out int count);

        [DllImport(Library)]
        public static extern int scarp_one_way_of(TerrainHandle terrain, int chunk, out byte* flags, out int count);

        [DllImport(Library)]
        public static extern int scarp_take_shape_update(TerrainHandle terrain, ref ShapeUpdate update);

        [DllImport(Library)]
        public static extern int scarp_chains_of(TerrainHandle terrain, int chunk, out int count);

        [DllImport(Library)]
        public static extern int scarp_get_chain(TerrainHandle terrain, int index, ref Chain chain);

        [DllImport(Library)]
        public static extern int scarp_set_time(TerrainHandle terrain, double seconds);

        [DllImport(Library)]
        public static extern int scarp_take_changed_pixels(TerrainHandle terrain, out Area* areas, out int count);

        [DllImport(Library)]
        public static extern int scarp_read_pixels(
            TerrainHandle terrain, in Area area, int layer, byte* rgba, nuint size);
    }
}
