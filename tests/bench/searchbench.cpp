// Runs core/search for search.mjs, which makes the inputs and judges the results. It reads a JSON object with `tools`,
// `queries` and `texts` from the file that is its argument, and prints another. Times are the CPU's.

#include "core/search/searchindex.h"
#include "core/search/signature.h"
#include "core/search/tokens.h"

#include <QFile>

#include <nlohmann/json.hpp>

#include <cstdio>
#include <ctime>
#include <malloc.h>

using namespace patchbay;

namespace {

constexpr qsizetype hitsPerQuery = 5;

double cpuMilliseconds()
{
    return double(std::clock()) * 1e3 / CLOCKS_PER_SEC;
}

double heapMegabytes()
{
    const struct mallinfo2 heap = ::mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
}

QList<SearchDocument> documentsOf(const QList<RawJson> &tools)
{
    QList<SearchDocument> documents;
    for (const RawJson &tool : tools) {
        const QString server = tool["server"].toString();
        const QString name = tool["name"].toString();
        documents.append(
            {.server = server, .name = name, .exposedName = server + "__" + name, .definition = tool.toByteArray()});
    }
    return documents;
}

Json answer(const SearchIndex &index, const QList<SearchDocument> &documents, const QString &query)
{
    const double started = cpuMilliseconds();
    const QList<SearchHit> hits = index.search(query, hitsPerQuery);
    Json result{{"ms", cpuMilliseconds() - started}, {"hits", Json::array()}};

    QStringList reply;
    for (const SearchHit &hit : hits) {
        const SearchDocument &document = documents[hit.document];
        const RawJson definition = RawJson::read(document.definition);
        result["hits"].push_back(hit.document);
        reply.append(hitText(document.exposedName, definition, definition["annotations"]["readOnlyHint"].isTrue()));
    }
    result["reply"] = reply.join(u'\n');
    return result;
}

void addEstimates(Json &output, const QList<RawJson> &tools, const QList<RawJson> &texts)
{
    const QList<RawObject> definitions(tools.begin(), tools.end());
    std::vector<qsizetype> tokens(definitions.size());
    const double started = cpuMilliseconds();
    std::ranges::transform(definitions, tokens.begin(), toolTokens);
    output["toolTokensMs"] = cpuMilliseconds() - started;
    output["toolTokens"] = tokens;
    for (const RawJson &text : texts)
        output["textTokens"].push_back(estimateTokens(text.toString().toUtf8()));
}

} // namespace

int main(int argc, char *argv[])
{
    QFile file(argc == 2 ? QFile::decodeName(argv[1]) : QString());
    if (!file.open(QIODevice::ReadOnly))
        return 2;
    const RawObject input(RawJson::read(file.readAll()));
    const QList<RawJson> tools = input["tools"].items();
    const QList<SearchDocument> documents = documentsOf(tools);

    const double heapBefore = heapMegabytes();
    const double started = cpuMilliseconds();
    const SearchIndex index(documents);
    Json output{{"indexMs", cpuMilliseconds() - started}, {"indexMegabytes", heapMegabytes() - heapBefore}};

    for (const RawJson &query : input["queries"].items())
        output["answers"].push_back(answer(index, documents, query.toString()));
    addEstimates(output, tools, input["texts"].items());
    std::puts(dumpJson(output).constData());
    return 0;
}
