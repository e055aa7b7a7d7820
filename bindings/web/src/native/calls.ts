// The functions of <scarp/scarp.h> that this package calls. The build exports those that are named here.

/** An address in the module's memory. */
export type Pointer = number;

/** Below zero is a failure. */
export type Status = number;

export interface Calls {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;

  scarp_error(): Pointer;
  scarp_parse(text: Pointer, size: number, terrain: Pointer): Status;
  scarp_empty(width: number, height: number, terrain: Pointer): Status;
  scarp_from_pixels(rgba: Pointer, width: number, height: number, terrain: Pointer): Status;
  scarp_generate(generator: Pointer, width: number, height: number, seed: number, terrain: Pointer): Status;
  scarp_copy(terrain: Pointer, copy: Pointer): Status;
  scarp_assign(terrain: Pointer, from: Pointer): Status;
  scarp_free(terrain: Pointer): void;
  scarp_get_info(terrain: Pointer, info: Pointer): Status;
  scarp_get_material(terrain: Pointer, index: number, material: Pointer): Status;
  scarp_get_layer(terrain: Pointer, index: number, layer: Pointer): Status;
  scarp_get_object(terrain: Pointer, index: number, object: Pointer): Status;
  scarp_get_counts(terrain: Pointer, counts: Pointer): Status;
  scarp_get_type(terrain: Pointer, index: number, type: Pointer): Status;
  scarp_get_placement(terrain: Pointer, object: number, placement: Pointer): Status;
  scarp_get_field(terrain: Pointer, owner: number, index: number, number: number, field: Pointer): Status;
  scarp_get_value(terrain: Pointer, owner: number, index: number, name: Pointer, item: number, value: Pointer): Status;
  scarp_get_sprite(terrain: Pointer, owner: number, index: number, sprite: Pointer): Status;
  scarp_get_frame(terrain: Pointer, owner: number, index: number, number: number, frame: Pointer): Status;
  scarp_get_image(terrain: Pointer, index: number, image: Pointer): Status;
  scarp_get_path(terrain: Pointer, index: number, path: Pointer): Status;
  scarp_point_at(terrain: Pointer, path: number, distance: number, point: Pointer): Status;
  scarp_get_looks(terrain: Pointer, owner: number, index: number, looks: Pointer): Status;
  scarp_get_light(terrain: Pointer, owner: number, index: number, light: Pointer): Status;
  scarp_get_lighting(terrain: Pointer, lighting: Pointer): Status;
  scarp_get_camera(terrain: Pointer, object: number, eye: Pointer): Status;
  scarp_get_rules(terrain: Pointer, rules: Pointer): Status;
  scarp_get_motion(terrain: Pointer, owner: number, index: number, motion: Pointer): Status;
  scarp_get_character(terrain: Pointer, owner: number, index: number, character: Pointer): Status;
  scarp_get_behaviour(terrain: Pointer, owner: number, index: number, behaviour: Pointer): Status;
  scarp_center_at(terrain: Pointer, object: number, seconds: number, center: Pointer): Status;
  scarp_uprooted(terrain: Pointer, objects: Pointer, count: Pointer): Status;
  scarp_water_surface_at(terrain: Pointer, x: number, seconds: number, y: Pointer): Status;
  scarp_get_joint(terrain: Pointer, index: number, joint: Pointer): Status;
  scarp_get_joint_def(terrain: Pointer, joint: number, number: number, def: Pointer): Status;
  scarp_carve(terrain: Pointer, x: number, y: number, radius: number): Status;
  scarp_fill(terrain: Pointer, x: number, y: number, radius: number, layer: number, material: number): Status;
  scarp_dig(terrain: Pointer, stencil: Pointer, options: Pointer, result: Pointer): Status;
  scarp_build(
    terrain: Pointer,
    stencil: Pointer,
    layer: number,
    material: number,
    rule: number,
    result: Pointer,
  ): Status;
  scarp_stamp(
    terrain: Pointer,
    picture: Pointer,
    layer: number,
    material: number,
    rule: number,
    result: Pointer,
  ): Status;
  scarp_paint(
    terrain: Pointer,
    stencil: Pointer,
    color: number,
    opacity: number,
    softness: number,
    layer: number,
  ): Status;
  scarp_set_cell(terrain: Pointer, x: number, y: number, layer: number, cell: Pointer, material: number): Status;
  scarp_take_loose_pieces(terrain: Pointer, pieces: Pointer, count: Pointer): Status;
  scarp_get_piece(piece: Pointer, info: Pointer): Status;
  scarp_carve_piece(
    piece: Pointer,
    x: number,
    y: number,
    radius: number,
    scorch: number,
    pieces: Pointer,
    count: Pointer,
  ): Status;
  scarp_free_piece(piece: Pointer): void;
  scarp_at(terrain: Pointer, x: number, y: number, substance: Pointer): Status;
  scarp_raycast(terrain: Pointer, x0: number, y0: number, x1: number, y1: number, hit: Pointer): Status;
  scarp_overlap(terrain: Pointer, stencil: Pointer, filter: Pointer, substance: Pointer): Status;
  scarp_sweep(terrain: Pointer, stencil: Pointer, x: number, y: number, filter: Pointer, hit: Pointer): Status;
  scarp_nearest(terrain: Pointer, x: number, y: number, reach: number, filter: Pointer, found: Pointer): Status;
  scarp_free_spot(terrain: Pointer, stencil: Pointer, reach: number, filter: Pointer, move: Pointer): Status;
  scarp_count_materials(terrain: Pointer, stencil: Pointer, filter: Pointer, counts: Pointer, room: number): Status;
  scarp_read_materials(terrain: Pointer, area: Pointer, filter: Pointer, materials: Pointer, room: number): Status;
  scarp_move(terrain: Pointer, mover: Pointer, shape: Pointer, x: number, y: number, filter: Pointer): Status;
  scarp_look(terrain: Pointer, eye: Pointer, sightings: Pointer): Status;
  scarp_save(terrain: Pointer, text: Pointer, size: Pointer): Status;
  scarp_checksum(terrain: Pointer, checksum: Pointer): Status;
  scarp_diff(terrain: Pointer, base: Pointer, bytes: Pointer, size: Pointer): Status;
  scarp_apply(terrain: Pointer, bytes: Pointer, size: number): Status;
  scarp_cell_at(terrain: Pointer, x: number, y: number, layer: number, cell: Pointer): Status;
  scarp_take_changed_chunks(terrain: Pointer, chunks: Pointer, count: Pointer): Status;
  scarp_shapes_of(terrain: Pointer, chunk: number, shapes: Pointer, count: Pointer): Status;
  scarp_one_way_of(terrain: Pointer, chunk: number, flags: Pointer, count: Pointer): Status;
  scarp_take_shape_update(terrain: Pointer, update: Pointer): Status;
  scarp_chains_of(terrain: Pointer, chunk: number, count: Pointer): Status;
  scarp_outlines(terrain: Pointer, count: Pointer): Status;
  scarp_get_chain(terrain: Pointer, index: number, chain: Pointer): Status;
  scarp_set_time(terrain: Pointer, seconds: number): Status;
  scarp_take_changed_pixels(terrain: Pointer, areas: Pointer, count: Pointer): Status;
  scarp_read_pixels(terrain: Pointer, area: Pointer, layer: number, rgba: Pointer, size: number): Status;
}
