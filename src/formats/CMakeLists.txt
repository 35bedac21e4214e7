tapet_library(formats
  SOURCES content.cpp csv.cpp zip.cpp
          # Documents
          bson.cpp document_reader.cpp json_dialect.cpp json_document.cpp json_splitter.cpp script_tokens.cpp
          surroundings.cpp table_documents.cpp
          # Numbers
          column_reader.cpp list_reader.cpp number_cell.cpp number_collector.cpp number_list.cpp number_reader.cpp
          number_style.cpp number_table.cpp php_string.cpp word_scanner.cpp
  USES tapet_base
  HIDES json format)
