patchbay_library(base
    SOURCES
        bytes/jsonscanner.cpp bytes/jsonscanner.h
        bytes/linesplitter.cpp bytes/linesplitter.h
        bytes/maskedjson.cpp bytes/maskedjson.h
        bytes/outputqueue.cpp bytes/outputqueue.h
        bytes/rawjson.cpp bytes/rawjson.h
        bytes/sharedbytes.h
        clock.cpp clock.h
        json.cpp json.h
        limits.h
        linediff.cpp linediff.h
        logging.cpp logging.h
        message.cpp message.h
        messagejson.cpp messagejson.h
        oneof.h
        redactor.cpp redactor.h
        result.h
        rewordings.h
        searchwords.h
        secrets.cpp secrets.h
        task.cpp task.h
        text.cpp text.h
        workerpool.cpp workerpool.h
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
)
