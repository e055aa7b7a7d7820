find_package(CLI11 REQUIRED)
pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET polyclipping)

scarp_program(scarp-bench tests/bench USES test_support ui INCLUDES box2d CLI
    LINKS scarp::box2d CLI11::CLI11 PkgConfig::polyclipping)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS "${scarp_lightly_optimized}")

# bench_test(NAME arguments...): a tiny run, which passes if the scene's answer is right, however long it took.
function(bench_test name)
    add_test(NAME Bench.${name} COMMAND scarp-bench ${ARGN})
    set_tests_properties(Bench.${name} PROPERTIES TIMEOUT 300)
endfunction()

bench_test(Carve carve --size 500x300 --runs 1 --carves 200 --json)
bench_test(CarveLargeCircles carve --size 500x300 --runs 1 --carves 10 --radius 64)
bench_test(Fill fill --size 500x300 --runs 1 --carves 100)
bench_test(Step step --size 200x150 --runs 1 --bodies 10 --steps 5)
bench_test(Build build --size 200x150 --runs 1)
bench_test(Scale scale --size 256x256 --runs 1 --carves 50 --tiles 3)
bench_test(Frame frame --size 500x300 --runs 1 --carves 10)
bench_test(Tools tools --size 500x300 --runs 1 --strokes 10)
bench_test(Play play --size 500x300 --runs 1 --bodies 20 --steps 20)
bench_test(Crowds crowds --runs 1 --steps 60)
bench_test(Objects objects --runs 1 --percent 5 --json)
bench_test(Tiles tiles --runs 1 --cells 60)
bench_test(Look look --size 300x200 --runs 1 --rays 200)
bench_test(Load load --size 300x200 --runs 1)
bench_test(Vast vast --size 300x200 --side 512)
bench_test(Growth growth --size 128x64 --runs 1)
