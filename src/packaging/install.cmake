install(TARGETS getting100_program)
