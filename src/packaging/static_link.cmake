# Loading shared libraries takes longer than solving a small puzzle, so link statically if a trial link works.
function(getting100_try_static_link)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_INCLUDES ${getting100_libraries_INCLUDE_DIRS})
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES ${getting100_libraries_STATIC_LDFLAGS} Threads::Threads)
  check_cxx_source_compiles("
    #include <gmp.h>
    #include <utf8proc.h>
    #include <thread>
    int main() { std::thread([] { mpz_t z; mpz_init(z); }).join(); return utf8proc_charwidth(0); }"
    GETTING100_CAN_LINK_STATICALLY)
endfunction()

if(GETTING100_STATIC AND NOT getting100_is_sanitized)
  getting100_try_static_link()
  if(GETTING100_CAN_LINK_STATICALLY)
    target_link_options(getting100_program PRIVATE -static -Wl,--gc-sections)
    set(getting100_is_static ON)
  endif()
endif()
