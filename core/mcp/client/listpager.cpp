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

    void read(const RawJson &items)
    {
        for (const RawJson &json : items.forStrictReaders().items()) {
            const RawObject item(json);
            const QString key = item[kind.key].toString();
            nameless += key.isEmpty();
            if (key.isEmpty() || keys.contains(key))
                continue;
            overLimit = keys.size() == limits::listItems || bytes > limits::listBytes;
            if (overLimit)
                return;
            keys.insert(key);
            bytes += key.size() + reader(key, item);
        }
    }
};

ListPager::ListPager(McpSession &session, ListKind kind, Duration timeout, Reader reader)
    : m_session(&session)
    , m_clock(session.clock())
    , m_deadline(m_clock.now() + timeout)
    , m_reading(std::make_shared<Reading>(Reading{std::move(kind), std::move(reader)}))
{
    requestPage({});
}

void ListPager::requestPage(const RawJson &cursor)
{
    McpRequest request{m_reading->kind.method, {}, -m_clock.since(m_deadline)};
    request.params.set("cursor", cursor);
    m_call = std::make_unique<McpCall>(*m_session, std::move(request), std::bind_front(&ListPager::onPage, this));
}

void ListPager::onPage(RpcResult page)
{
    if (m_isReading)
        m_nextPage = std::move(page);
    else
        readPage(page);
}

/// The server works on the next page while this one is read.
void ListPager::readPage(const RpcResult &page)
{
    const RawJson items = page ? (*page)[m_reading->kind.field] : RawJson();
    if (!page || (!items.isArray() && !items.isNull())) {
        const Message noList =
            Message::tr("The server’s answer to %1 holds no list.").arg(QString::fromStdString(m_reading->kind.method));
        const RpcFailure failure = page ? RpcFailure{{ErrorKind::Protocol, noList}} : page.error();
        if (m_cursors.isEmpty())
            emit finished(failure);
        else
            finish(failure.error.message);
        return;
    }
    if (const RawJson lifetime = (*page)["ttlMs"]; lifetime.isNumber())
        m_lifetime =
            std::min(m_lifetime.value_or(Duration::max()), Duration(qint64(std::clamp(lifetime.toDouble(), 0.0, 1e9))));

    const RawJson cursor = (*page)["nextCursor"];
    const Message cutShort = cursor.isNull() ? Message() : followCursor(cursor);
    m_isReading = true;
    const auto read = [reading = m_reading, items] {
        reading->read(items);
        return Done{};
    };
    computeInPool(this, read, [this, cutShort, isLast = cursor.isNull()](Done) { onPageRead(cutShort, isLast); });
}

/// Says why not, if it does not.
Message ListPager::followCursor(const RawJson &cursor)
{
    const QString text = QString::fromUtf8(cursor.text());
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
    emit finished(ListSummary{m_reading->keys.size(), m_reading->nameless, cutShort, m_lifetime});
}

} // namespace patchbay
