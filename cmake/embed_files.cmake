# Writes OUTPUT, a C file whose array TABLE, declared in HEADER, holds the files PATHS of ROOT.
# PATHS is separated by commas. See src/content/builtin.h.
string(REPLACE "," ";" paths "${PATHS}")
set(index 0)
foreach(path ${paths})
  file(READ ${ROOT}/${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${path}\", (const char *)file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"\n${arrays}"
                     "const builtin_file ${TABLE}[] = {\n${rows}    {0},\n};\n")
