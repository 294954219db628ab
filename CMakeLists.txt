cmake_minimum_required(VERSION 3.25)
project(Outflank VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)
option(OUTFLANK_SANITIZE_CORE "Build only the core and its tests, under ASan and UBSan" OFF)

option(OUTFLANK_FUZZ "Build the fuzzers, which need Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml-modules)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers -Werror)
# An index out of range stops the program instead of reaching a standing or a file.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
if(OUTFLANK_FUZZ)
    # Clang blames us for a deprecation inside GCC 12's own stable_sort.
    add_compile_options(-fsanitize=fuzzer-no-link -Wno-unknown-warning-option -Wno-deprecated-declarations)
endif()
if(OUTFLANK_SANITIZE_CORE OR OUTFLANK_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(core)
if(NOT OUTFLANK_SANITIZE_CORE)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Qml Quick QuickControls2)
    add_subdirectory(db)
    add_subdirectory(app)
    add_subdirectory(qml)
    add_subdirectory(packaging)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
