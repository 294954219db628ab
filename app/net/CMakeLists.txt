find_path(BOOST_HEADERS boost/beast.hpp REQUIRED)

set(web ${PROJECT_SOURCE_DIR}/app/web)
find_sources(sources . ${web})
list(FILTER sources EXCLUDE REGEX /wasm/)
add_library(outflank_net STATIC ${sources})
set_target_properties(outflank_net PROPERTIES AUTOMOC ON)
target_link_libraries(outflank_net PUBLIC outflank_reports outflank_platform Qt6::WebSockets)
target_include_directories(outflank_net SYSTEM PRIVATE ${BOOST_HEADERS})
# It runs once for each request, and optimising Beast would take longer than all the rest.
set_source_files_properties(server/http_head.cpp PROPERTIES COMPILE_OPTIONS -O0)

include(${web}/wasm/module.cmake)
set_source_files_properties(${wasm_module} PROPERTIES QT_RESOURCE_ALIAS referee.wasm GENERATED TRUE)
file(GLOB_RECURSE web_files CONFIGURE_DEPENDS ${web}/*.css ${web}/*.js ${web}/*.svg)
qt_add_resources(outflank_net hall_pages PREFIX /hall BASE ${web} FILES ${web_files})
qt_add_resources(outflank_net hall_module PREFIX /hall FILES ${wasm_module})
