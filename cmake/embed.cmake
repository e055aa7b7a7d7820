# Writes INPUT to OUTPUT as C++ that defines SYMBOL. See scarp_embed().
# It is a list of numbers, since compilers need not take a string this long.

file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace scarp::embedded {
static const unsigned char ${SYMBOL}Bytes[] = {${bytes}0};
extern const std::string_view ${SYMBOL};
const std::string_view ${SYMBOL}(reinterpret_cast<const char*>(${SYMBOL}Bytes), ${size});
}
")
