tapet_library(base SOURCES decimal.cpp fraction.cpp job.cpp password.cpp random.cpp text.cpp text_decoder.cpp whole_numbers.cpp)
