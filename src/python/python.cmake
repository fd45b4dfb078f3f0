# The compiled half of the Python package, which pyproject.toml asks for.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

# For `exclude`, it has the program's reader of files.
file(GLOB sources CONFIGURE_DEPENDS python/*.cpp files/*.cpp)
pybind11_add_module(_core NO_EXTRAS ${sources})
getting100_unite(python python)
set_target_properties(_core PROPERTIES UNITY_BUILD_MODE GROUP INSTALL_RPATH_USE_LINK_PATH ON)
target_compile_definitions(_core PRIVATE GETTING100_VERSION="${PROJECT_VERSION}")
target_include_directories(_core PRIVATE .)
target_link_libraries(_core PRIVATE getting100 fmt::fmt-header-only)
# Other modules in the process must not see, or replace, the library's symbols.
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
install(TARGETS _core LIBRARY DESTINATION getting100)
