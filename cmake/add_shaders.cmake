include_guard(GLOBAL)

# A function keeps the policies that hold where it is defined. This one needs depfiles to work with every generator.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(_spry_quote result text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  string(REPLACE "\t" "\\t" text "${text}")
  if(text MATCHES "\\$<")
    set(text "$<JOIN:${text},\"$<COMMA> \">")
  endif()
  set(${result} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(_spry_write_commands)
  get_property(entries GLOBAL PROPERTY SPRY_COMMANDS)
  # One file serves all configurations, so it has the first.
  set(condition 1)
  get_property(has_several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_several)
    list(GET CMAKE_CONFIGURATION_TYPES 0 first)
    set(condition "$<CONFIG:${first}>")
  endif()
  file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/spry_commands.json" CONTENT "[\n${entries}\n]\n" CONDITION ${condition})
endfunction()

# Tells the language server how a source is compiled. The rest of the arguments are the flags.
function(_spry_list_command source)
  _spry_quote(folder "${CMAKE_CURRENT_BINARY_DIR}")
  _spry_quote(file "${source}")
  set(words "\"spry\"")
  foreach(flag IN LISTS ARGN)
    _spry_quote(word "${flag}")
    string(APPEND words ", ${word}")
  endforeach()
  get_property(has_any GLOBAL PROPERTY SPRY_COMMANDS SET)
  if(has_any)
    set_property(GLOBAL APPEND_STRING PROPERTY SPRY_COMMANDS ",\n")
  else()
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _spry_write_commands)
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY SPRY_COMMANDS
               "{\"directory\": ${folder}, \"file\": ${file}, \"arguments\": [${words}, ${file}]}")
endfunction()

# spry_add_shaders(<name> SOURCES <file>... [EMBED] [OUTPUT_DIRECTORY <folder>] [TARGET_ENV <environment>]
#                  [DEFINES <name>[=<value>]...] [INCLUDE_DIRECTORIES <folder>...] [OPTIONS <flag>...]
#                  [HOST_STRUCTS <file> [HOST_PREFIX <text>]])
#
# Compiles each source on its own, and again when it or a file that it includes changes. docs/installing.md has more.
function(spry_add_shaders name)
  cmake_parse_arguments(PARSE_ARGV 1 arg EMBED "OUTPUT_DIRECTORY;TARGET_ENV;HOST_STRUCTS;HOST_PREFIX"
                        "SOURCES;DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
    message(FATAL_ERROR "spry_add_shaders(${name}): the files go after SOURCES")
  endif()

  set(command spry::command)
  if(SPRY_EXECUTABLE)
    set(command "${SPRY_EXECUTABLE}")
  endif()
  if(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${name})
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE folder)
  set(depfile_folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}_compile.dir")

  set(flags --quiet --allow-include)
  if(NOT DEFINED arg_TARGET_ENV)
    set(arg_TARGET_ENV vulkan1.0)
  endif()
  list(APPEND flags --target-env ${arg_TARGET_ENV})
  foreach(definition IN LISTS arg_DEFINES)
    list(APPEND flags "-D${definition}")
  endforeach()
  foreach(include_folder IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH include_folder)
    list(APPEND flags "-I${include_folder}")
  endforeach()

  set(outputs "")
  set(modules "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source FILENAME file)
    set(output "${folder}/${file}.spv")
    set(format "")
    if(arg_EMBED)
      string(MAKE_C_IDENTIFIER "${file}" array)
      set(output "${folder}/${file}.h")
      set(format --variable-name ${array})
    endif()
    if(output IN_LIST outputs)
      message(FATAL_ERROR "spry_add_shaders(${name}): two sources are called ${file}; give each its own call")
    endif()
    list(APPEND outputs "${output}")
    _spry_list_command("${source}" ${flags} ${arg_OPTIONS})
    # A depfile cannot name every path, so those go by their way from the folder that the command runs in.
    set(source_argument "${source}")
    set(output_argument "${output}")
    if("${source}${output}" MATCHES "[=%]")
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE source_argument)
      cmake_path(RELATIVE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE output_argument)
    endif()
    # The structs are made from modules, which a header with an array is not.
    set(module "${output}")
    set(module_command "")
    if(arg_EMBED AND DEFINED arg_HOST_STRUCTS)
      set(module "${depfile_folder}/${file}.spv")
      set(module_command COMMAND "${command}" ${flags} ${arg_OPTIONS} -w "${source}" -o "${module}")
    endif()
    list(APPEND modules "${module}")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}" "${depfile_folder}"
      COMMAND "${command}" ${flags} ${arg_OPTIONS} ${format} "${source_argument}" -o "${output_argument}"
              --depfile "${depfile_folder}/${file}.d"
      ${module_command}
      DEPENDS "${source}" "${command}"
      DEPFILE "${depfile_folder}/${file}.d"
      COMMENT "Compiling shader ${file}"
      VERBATIM COMMAND_EXPAND_LISTS)
  endforeach()

  if(DEFINED arg_HOST_STRUCTS)
    cmake_path(ABSOLUTE_PATH arg_HOST_STRUCTS BASE_DIRECTORY "${folder}" OUTPUT_VARIABLE structs)
    cmake_path(GET structs PARENT_PATH structs_folder)
    set(prefix "")
    if(DEFINED arg_HOST_PREFIX)
      set(prefix --host-prefix "${arg_HOST_PREFIX}")
    endif()
    add_custom_command(
      OUTPUT "${structs}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${structs_folder}"
      COMMAND "${command}" --host-structs "${structs}" ${prefix} ${modules}
      DEPENDS ${outputs} "${command}"
      COMMENT "Generating ${arg_HOST_STRUCTS}"
      VERBATIM)
    list(APPEND outputs "${structs}")
  endif()

  add_custom_target(${name}_compile ALL DEPENDS ${outputs})
  add_library(${name} INTERFACE)
  add_dependencies(${name} ${name}_compile)
  set_target_properties(${name} PROPERTIES SPRY_OUTPUTS "${outputs}")
  if(arg_EMBED OR DEFINED arg_HOST_STRUCTS)
    target_include_directories(${name} INTERFACE "${folder}")
  endif()
endfunction()

cmake_policy(POP)
