# Writes OUTPUT, a man page made of the help of PROGRAM and of each of its commands, and
# COMPLETION, its script for bash.
function(ask variable)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

cmake_path(GET PROGRAM FILENAME name)
string(TOUPPER "${name}" title)
ask(version --version)
ask(overview --help)
string(REGEX MATCH "^[^\n]*" summary "${overview}")
set(page ".TH ${title} 1 \"\" \"${version}\"\n.SH NAME\n${name} \\- ${summary}\n")
string(APPEND page ".SH DESCRIPTION\n.nf\n${overview}\n.fi\n.SH COMMANDS\n")

string(REGEX MATCH "Commands:(\n  [^\n]+)+" commands "${overview}")
string(REGEX MATCHALL "\n  [A-Za-z]+" commands "${commands}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  string(REPLACE PROBLEM pots word ${command})
  ask(help ${word} --help)
  string(APPEND page ".SS ${command}\n.nf\n${help}\n.fi\n")
endforeach()
file(WRITE "${OUTPUT}" "${page}")

execute_process(COMMAND "${PROGRAM}" --completion OUTPUT_VARIABLE script COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${COMPLETION}" "${script}")
