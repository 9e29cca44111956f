# Writes OUTPUT, a C file that holds every YAML file below ROOT/data. See src/content/builtin.h.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/data/*.yml)
set(index 0)
foreach(path ${paths})
  file(READ ${ROOT}/${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}};\n")
  string(APPEND rows "    {\"${path}\", (const char *)file${index}, sizeof file${index}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"content/builtin.h\"\n${arrays}"
                     "const builtin_file builtin_files[] = {\n${rows}    {0},\n};\n")
