#include "core/net/http/eventstream.h"

#include "tests/support/testing.h"

using namespace patchbay;

class EventStreamTest : public QObject
{
    Q_OBJECT

private slots:
    void parsesAtAnyChunkBoundary()
    {
        for (const char *lineBreak : {"\n", "\r", "\r\n"}) {
            const QByteArray stream =
                QByteArray(
                    "\xEF\xBB\xBF"
                    "data: é\n: comment\ndata:two\n\n\nid: 7\nretry: 50\ndata\n\nevent: endpoint\ndata:  x\n\nid: 8\ndata: unfinished\n")
                    .replace("\n", lineBreak);
            for (qsizetype size = 1; size <= stream.size(); ++size) {
                EventStreamParser parser;
                QByteArrayList seen;
                for (qsizetype start = 0; start < stream.size(); start += size) {
                    const Result<QList<ServerSentEvent>> events = parser.feed(stream.mid(start, size));
                    for (const ServerSentEvent &event : *events)
                        seen.append(event.type + '=' + event.data);
                }
                QCOMPARE(seen, (QByteArrayList{"message=é\ntwo", "endpoint= x"}));
                QCOMPARE(parser.lastEventId(), "7");
                QCOMPARE(parser.retryDelay(), std::optional(Duration(50)));
            }
        }
    }
};

PATCHBAY_TEST(EventStreamTest)
#include "eventstreamtest.moc"
