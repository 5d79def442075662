find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_test(NAME cases COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py --spry $<TARGET_FILE:spry>)
