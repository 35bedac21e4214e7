tapet_library(mongo
  SOURCES address.cpp collection.cpp in_server.cpp pipeline.cpp stream.cpp values.cpp
  USES tapet_rats
  HIDES mongo::mongoc_shared json format)
