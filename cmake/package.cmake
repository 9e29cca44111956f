# What is installed beside the library, and the Debian packages that CPack makes of it all.

install(TARGETS fray)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES packaging/fray.service packaging/fray.socket
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
install(FILES packaging/completion.bash RENAME fray
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

# The program looks for these two from its own folder.
cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH above_program)
cmake_path(APPEND above_program share fray OUTPUT_VARIABLE examples_folder)
cmake_path(APPEND above_program lib fray OUTPUT_VARIABLE module_folder)
install(DIRECTORY examples DESTINATION ${examples_folder} PATTERN build EXCLUDE)
if(TARGET fray_mpi)
  install(TARGETS fray_mpi DESTINATION ${module_folder} COMPONENT mpi)
endif()

add_custom_command(
  OUTPUT fray.1
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/man_page.sh $<TARGET_FILE:fray> fray.1
  DEPENDS fray packaging/man_page.sh packaging/fray.1.in)
install(FILES ${PROJECT_BINARY_DIR}/fray.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

add_custom_target(installables ALL DEPENDS fray.1)
add_dependencies(installables fray fray_shared fray_static)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Fray authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# The module is a package of its own, so that the program does not bring all of Open MPI with it.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FRAY_PACKAGE_NAME fray)
set(CPACK_DEBIAN_FRAY_DESCRIPTION "A Minecraft server with practice bots, an MMO realm and tactics; two terminal
games; a balance laboratory; and the C library that runs them all.")
set(CPACK_DEBIAN_FRAY_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_FRAY_PACKAGE_SUGGESTS "fray-mpi, libyaml-dev")
file(WRITE ${PROJECT_BINARY_DIR}/shlibs "libfray ${PROJECT_VERSION_MAJOR} fray (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_FRAY_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/shlibs)
set(CPACK_DEBIAN_MPI_DESCRIPTION "The module with which fray sim runs on several machines, under mpirun.")
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "fray (= ${PROJECT_VERSION}), openmpi-bin")
include(CPack)
