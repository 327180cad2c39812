#include "core/mcp/client/listpager.h"

#include "core/base/limits.h"
#include "core/base/workerpool.h"

namespace patchbay {

/// Belongs to the worker pool while a page is being read, and to the engine's thread in between.
struct ListPager::Reading
{
    ListKind kind;
    Reader reader;
    QSet<QString> keys{};
    qsizetype nameless = 0;
    qsizetype bytes = 0;
    bool overLimit = false;

    void read(Json &items)
    {
        for (Json &item : items) {
            const QString key = textOf(member(item, kind.key));
            nameless += key.isEmpty();
            if (key.isEmpty() || keys.contains(key))
                continue;
            overLimit = keys.size() == limits::listItems || bytes > limits::listBytes;
            if (overLimit)
                return;
            keys.insert(key);
            bytes += key.size() + reader(item);
        }
    }
};

std::optional<ListKind> ListKind::byMethod(const std::string &method)
{
    const std::array kinds{resources(), templates(), prompts()};
    const auto found = std::ranges::find(kinds, method, &ListKind::method);
    return found == kinds.end() ? std::nullopt : std::optional(*found);
}

ListPager::ListPager(McpSession &session, ListKind kind, Duration timeout, Reader reader)
    : m_session(&session)
    , m_clock(session.clock())
    , m_deadline(m_clock.now() + timeout)
    , m_reading(std::make_shared<Reading>(Reading{std::move(kind), std::move(reader)}))
{
    requestPage(nullptr);
}

void ListPager::requestPage(const Json &cursor)
{
    McpRequest request{m_reading->kind.method, Json::object(), -m_clock.since(m_deadline)};
    if (!cursor.is_null())
        request.params["cursor"] = cursor;
    m_call = makeTask<McpCall>(*m_session, std::move(request));
    connect(m_call.get(), &McpCall::finished, this, &ListPager::onPage);
}

void ListPager::onPage(RpcResult &page)
{
    if (m_isReading)
        m_nextPage = std::move(page);
    else
        readPage(std::move(page));
}

/// The server works on the next page while this one is read.
void ListPager::readPage(RpcResult page)
{
    if (page && !member(*page, m_reading->kind.field).is_array() && !member(*page, m_reading->kind.field).is_null()) {
        const Message cause =
            Message::tr("The server’s answer to %1 holds no list.").arg(QString::fromStdString(m_reading->kind.method));
        page = RpcFailure{{ErrorKind::Protocol, cause}};
    }
    if (!page) {
        if (m_cursors.isEmpty())
            emit finished(page.error());
        else
            finish(page.error().error.message);
        return;
    }
    const Json cursor = member(*page, "nextCursor");
    const Message cutShort = cursor.is_null() ? Message() : followCursor(cursor);
    m_isReading = true;
    const auto read = [reading = m_reading, result = std::make_shared<Json>(std::move(*page))] {
        reading->read((*result)[reading->kind.field]);
        *result = nullptr; // Here, rather than on whichever thread releases it last.
        return Done{};
    };
    computeInPool(this, read, [this, cutShort, isLast = cursor.is_null()](Done) { onPageRead(cutShort, isLast); });
}

/// Says why not, if it does not.
Message ListPager::followCursor(const Json &cursor)
{
    const QString text = QString::fromUtf8(dumpJson(cursor));
    if (m_cursors.contains(text))
        return Message::tr("The server repeated a page’s cursor.");
    if (m_cursors.size() + 1 == limits::listPages)
        return Message::tr("It passes the limit of 10,000 pages.");
    m_cursors.insert(text);
    m_reading->bytes += text.size();
    requestPage(cursor);
    return {};
}

void ListPager::onPageRead(const Message &cutShort, bool isLast)
{
    if (!m_session || m_session->isCancelled())
        return;
    m_isReading = false;
    if (m_reading->overLimit)
        finish(
            Message::tr("It passes the limit of 100,000 items or %1 MiB.").arg(limits::listBytes / limits::mebibyte));
    else if (isLast || !cutShort.isEmpty())
        finish(cutShort);
    else if (m_nextPage)
        readPage(*std::exchange(m_nextPage, std::nullopt));
}

void ListPager::finish(const Message &cutShort)
{
    m_call.reset();
    emit finished(ListSummary{m_reading->keys.size(), m_reading->nameless, cutShort});
}

} // namespace patchbay
