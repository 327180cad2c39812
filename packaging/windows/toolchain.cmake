# Cross-compiles for 64-bit Windows with Debian's MinGW, against what packaging/windows/libraries.sh has built.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

cmake_path(SET windows_prefix NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/windows/libraries")
list(APPEND CMAKE_FIND_ROOT_PATH "${windows_prefix}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# moc, rcc and lrelease are Debian's own.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR "/usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake" CACHE PATH "")

set(ENV{PKG_CONFIG_LIBDIR} "${windows_prefix}/lib/pkgconfig")
set(Boost_DIR "${windows_prefix}/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake/Boost-1.81.0" CACHE PATH "")

set(CMAKE_CROSSCOMPILING_EMULATOR wine)
