# The package that find_package(waymark) finds, in an installation and in the build folder.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/waymark)
set(include_dir ${CMAKE_INSTALL_INCLUDEDIR}/waymark)
set(data_dir ${CMAKE_INSTALL_DATADIR}/waymark)

foreach(name algorithms archive flags headers short_errors)
  set_target_properties(waymark_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS waymark_${name} EXPORT waymarkTargets)
endforeach()
install(DIRECTORY algorithms DESTINATION ${include_dir} FILES_MATCHING PATTERN *.hpp)
install(FILES README.md CHANGELOG.md CITATION.cff CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/waymark)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/waymark RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/waymark)

if(WAYMARK_PROGRAM)
  install(TARGETS waymark EXPORT waymarkTargets)
  install(DIRECTORY scenarios DESTINATION ${include_dir} FILES_MATCHING PATTERN *.hpp)
  # A plugin that adds a kind of problem needs these.
  install(DIRECTORY harness/model harness/system DESTINATION ${include_dir}/harness
          FILES_MATCHING PATTERN *.hpp)
  install(FILES harness/plugins/gppc.hpp DESTINATION ${include_dir}/harness/plugins)
  install(FILES cmake/gppc_glue.cpp.in cmake/list_plugin_sources.cmake cmake/waymarkPlugins.cmake
                ${PROJECT_BINARY_DIR}/plugin_stamp.cpp DESTINATION ${package_dir})
  install(DIRECTORY examples harness/experiments reports DESTINATION ${data_dir}
          USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
  # The script finds the example and the package from where it lies itself.
  file(RELATIVE_PATH to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/waymark)
  file(READ scripts/new-algorithm script)
  string(REPLACE "$here/../examples" "$here/${to_data}/examples" script "${script}")
  string(REPLACE "home=$here/../build\nprogram=$home/waymark" "home=$here/..\nprogram=$here/waymark"
                 script "${script}")
  file(WRITE ${PROJECT_BINARY_DIR}/to_install/waymark-new-algorithm "${script}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scripts/new-algorithm)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/to_install/waymark-new-algorithm TYPE BIN)
endif()

write_basic_package_version_file(waymarkConfigVersion.cmake COMPATIBILITY SameMinorVersion)
export(EXPORT waymarkTargets NAMESPACE waymark:: FILE waymarkTargets.cmake)
set(headers ${PROJECT_SOURCE_DIR})
set(functions ${PROJECT_SOURCE_DIR}/cmake)
configure_file(cmake/waymarkConfig.cmake.in waymarkConfig.cmake @ONLY)

file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/waymark
     ${CMAKE_INSTALL_FULL_INCLUDEDIR}/waymark)
set(functions "\${CMAKE_CURRENT_LIST_DIR}")
set(headers "${functions}/${headers}")
configure_file(cmake/waymarkConfig.cmake.in to_install/waymarkConfig.cmake @ONLY)
install(EXPORT waymarkTargets NAMESPACE waymark:: DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/to_install/waymarkConfig.cmake
              ${PROJECT_BINARY_DIR}/waymarkConfigVersion.cmake DESTINATION ${package_dir})
