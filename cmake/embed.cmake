# Writes INPUT to OUTPUT as C++ that defines SYMBOL. See scarp_embed().

file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace scarp::embedded {
extern const std::string_view ${SYMBOL};
const std::string_view ${SYMBOL}(\"${escaped}\", ${size});
}
")
