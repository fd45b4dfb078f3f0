# CPack runs this on each package's files before it packs them. Debian wants more of them than a tarball does.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${share}/doc/getting100/changelog @ONLY NO_SOURCE_PERMISSIONS)
file(GLOB compressed ${share}/man/man1/*.1 ${share}/doc/getting100/changelog)
execute_process(COMMAND gzip -9n ${compressed} COMMAND_ERROR_IS_FATAL ANY)
if(CPACK_DEBIAN_PACKAGE_SHLIBDEPS)
  return()
endif()
file(WRITE ${share}/lintian/overrides/getting100
  "# Scripts start it once for each puzzle, and loading shared libraries takes longer than solving one.\n"
  "getting100: statically-linked-binary *usr/bin/getting100*\n"
  "# For the same reason. A fix in GMP therefore needs a new build of this package.\n"
  "getting100: embedded-library gmp *usr/bin/getting100*\n")
