file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(core ${binding_sources})
target_link_libraries(core PRIVATE roughcut embind)
target_compile_options(core PRIVATE -Oz)
target_link_options(
  core PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT -sINCOMING_MODULE_JS_API=instantiateWasm --emit-tsd=core.d.ts)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
