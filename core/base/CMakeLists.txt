patchbay_library(base
    SOURCES
        clock.cpp clock.h
        json.cpp json.h
        jsonscanner.cpp jsonscanner.h
        limits.h
        linediff.cpp linediff.h
        linesplitter.cpp linesplitter.h
        logging.cpp logging.h
        message.cpp message.h
        messagejson.cpp messagejson.h
        oneof.h
        outputqueue.cpp outputqueue.h
        rawjson.cpp rawjson.h
        redactor.cpp redactor.h
        result.h
        rewordings.h
        secrets.cpp secrets.h
        sharedbytes.h
        task.cpp task.h
        text.cpp text.h
        workerpool.cpp workerpool.h
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json
)
