# What `cmake --install` installs, and the packages that CPack makes of it.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/getting100)

install(TARGETS getting100 EXPORT getting100-targets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/getting100 TYPE INCLUDE)
install(EXPORT getting100-targets NAMESPACE getting100:: DESTINATION ${package_dir})
write_basic_package_version_file(getting100-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${here}/getting100-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/getting100-config-version.cmake
  DESTINATION ${package_dir})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

if(GETTING100_PROGRAM)
  install(TARGETS getting100_program)
  install(FILES ${described_dir}/getting100.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${described_dir}/getting100.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME getting100)
  install(FILES ${described_dir}/getting100.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  # Debian's zsh looks in the second for packages; every other zsh, in the first.
  foreach(folder site-functions vendor-completions)
    install(FILES ${described_dir}/getting100.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _getting100)
  endforeach()
endif()

# The notices of what is compiled or linked in, as the Debian packages of this machine give them.
set(notices_dir ${CMAKE_INSTALL_DOCDIR}/licenses)
foreach(package libc6 libstdc++6 libgmp-dev libutf8proc-dev libfmt-dev libcli11-dev rapidjson-dev robin-map-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notices_dir} RENAME ${package} OPTIONAL)
endforeach()
foreach(license Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${license} DESTINATION ${notices_dir} OPTIONAL)
endforeach()
file(READ ${PROJECT_SOURCE_DIR}/LICENSE own_license)
configure_file(${here}/copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PROJECT_CONFIG_FILE ${here}/maintainer.cmake)
  set(CPACK_PACKAGE_DESCRIPTION "Puts operators between digits in order, or combines numbers in any order, to
reach a target: Countdown, the 24 game, four fours and their kin. It also
fills in blanks and letters, checks answers, deals graded puzzles and prints
worksheets. All arithmetic is exact.")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian_policy.cmake)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmp-dev, libutf8proc-dev")
  if(NOT getting100_is_static)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  endif()
  include(CPack)
endif()
