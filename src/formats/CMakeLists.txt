tapet_library(formats
  SOURCES content.cpp json_document.cpp json_splitter.cpp number_list.cpp number_reader.cpp number_style.cpp
          php_string.cpp word_scanner.cpp
  USES tapet_base
  HIDES json)
