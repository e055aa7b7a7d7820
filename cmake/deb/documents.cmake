# What Debian asks of a package besides its files. CPack runs this on the tree that it is about to pack.

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(docs ${usr}/share/doc/scarp)

# Of what is compiled in. The shared libraries have packages of their own.
file(READ ${docs}/LICENSE copyright)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../notices.txt packages REGEX "^(library|editor): ")
list(TRANSFORM packages REPLACE "^[a-z]+: " "")
string(REPLACE " " ";" packages "${packages}")
foreach(package IN LISTS packages)
    file(READ /usr/share/doc/${package}/copyright text)
    string(APPEND copyright "\n==== ${package}\n\n${text}")
endforeach()
file(WRITE ${docs}/copyright "${copyright}")
file(REMOVE ${docs}/LICENSE)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "scarp (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Scarp ${CPACK_PACKAGE_VERSION}. Its history is in its git repository.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(GLOB pages ${usr}/share/man/man1/*.1)
execute_process(COMMAND gzip -9n ${docs}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
